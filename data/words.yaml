# Word lists, separated by spaces, in lower case and simplified characters.

# A new clause starts at these.
contrast: but however although though whereas except unfortunately sadly 但是 但 不过 可是 然而 只是 可惜 唯独
# And at a joiner that a new subject follows: "loud and the battery lasts".
joiners: and so
subjects: the it it's its i i'm i've my they they're this there now we

# Common words of other languages in the Latin alphabet, which English reviews rarely hold.
foreign: >-
  que muy el los las por para con una es pero producto bueno buena excelente bien gracias calidad del lo mal malo de la en
  não nao muito bom produto ótimo com uma é um gostei le les et est très tres pas une je pour bon produit avec des du il
  und der das ist nicht sehr ich mit ein eine aber für auch schlecht di che molto ottimo prodotto buono sono
  het een niet goed yang yg dan bagus sangat tidak banget bgt barang sesuai tapi untuk ini dengan mantap wangi sudah juga nya
  suka pengiriman cepat sama aku saya terima kasih ang ng maganda salamat naman sya rất không hàng và çok bir güzel ürün
  bardzo nie jest hai nahi bahut accha acha hain och inte jag

# The words of a clause that deny one of the analyst's `praise` or `complaints` words, just after them.
denial: (\b(not|no|never|without|hardly|zero|nor)|n't|\bnon)[ -]((too|so|very|that|overly|as|at all|any|a|an|really|super|even|be|get|feel|have|been|much) )*$|(不|没|没有|无|未|不会|不是|不算|不易|不容易)(很|太|那么|怎么|什么|啥|任何|特别|有|咋|够|出现|发现|再|一点|明显|的)*$

# Never topic words: grammar, bare opinions, and what every review says.
stop: >-
  a about above actually after again against ago all almost along already also although always am among an and another any anymore anyone anything
  anyway are aren't around as at away back be because been before being below between bit both but by came can can't cannot cant come could couldn't
  did didn't didnt do does doesn't doesnt doing don't done dont down during each either else enough especially etc even ever every everyone everything
  far few first for from get gets getting give given go goes going gone got had hadn't has hasn't have haven't having he her here him his how however
  i i'd i'll i'm i've if im in instead into is isn't it it's its itself ive just keep kept kind know last least less let like likely little lot lots
  made make makes making many may maybe me might mine more most much must my myself need never next no none nor not nothing now of off often oh ok okay
  on once one ones only or other others our out over overall own per pretty probably put quite rather really right said same saw say see seem seems seen
  several she should since so some someone something sometimes soon sort still such sure take than that that's thats the their them then there there's
  these they they're thing things think this those though thought three through till to together too took try tried trying two under until up upon us
  use used using usually very via want wanted was wasn't way we we've well went were weren't what when where whether which while who whole why will with
  within without won't would wouldn't yes yet you you'll you're your yours able absolutely definitely totally completely truly simply literally honestly
  extremely super highly especially finally exactly entire feel felt find found look tell told wish hope please thank thanks omg wow lol
  good great best better love loved loves loving liked nice amazing awesome excellent perfect perfectly wonderful fantastic favorite favourite fav
  bad worst worse terrible horrible awful poor disappointed disappointing disappointment happy glad enjoy enjoyed fine recommend recommended
  product item buy buying bought purchase purchased review star stars time day today collected part promotion email
  的 了 是 我 你 他 她 它 们 很 也 都 就 还 在 有 和 与 不 没 太 挺 真 又 再 才 给 用 买 说 看 到 来 去 要 会 能 让 把 被 这 那 个 啊 吧 呢 吗 呀 哦 啦 哈 嗯
  好 棒 赞 差 坏 多 少 大 小 高 低 快 行 人 点 天 次 后 前 上 下 里 中 时 年 月 款 家 事 超 蛮 爱 想 做 送 装 搞 弄 拿 放 找 叫 问 等 开 过 新 正 满 强
  没有 不是 就是 还是 但是 而且 因为 所以 如果 虽然 不过 然后 已经 一直 一个 一下 一点 一些 一样 一次 一般 有点 有些 这个 那个 这样 那么 这么 这次 这款 这种 什么 怎么
  自己 我们 你们 他们 大家 可以 可能 应该 不会 不能 不要 不用 不了 不到 不如 知道 觉得 感觉 真的 真是 真心 确实 实在 比较 非常 特别 十分 超级 相当 简直 绝对 总体 整体 总之
  不错 很好 挺好 还好 好好 不好 很差 太差 最差 差劲 垃圾 满意 喜欢 好评 差评 失望 完美 很棒 好用 给力 还行 不行 无语 值得 推荐 感谢 谢谢 希望 哈哈 哈哈哈 呵呵
  东西 产品 商品 宝贝 购买 购物 收到 使用 评价 评论 时候 现在 今天 昨天 之前 以后 之后 以前 目前 后来 结果 还有 其他 只能 只有 只是 根本 完全 居然 竟然 本来 反正 起来 出来
  看看 看到 看着 看起来 很多 很大 太大 很快 挺快 好多 第一次 一如既往 下次 继续 需要 方面 来说 问题 情况 一定 肯定 直接 到底 为什么 怎么样 还会 用过 用起来 买来 到手 越来越 几天 两天 一天
  京东 淘宝 天猫 一星 五星 一分 各位 千万 真不错 第二天 第二次 没想到 不想 不太 一句 两个 几个 有人 没人 过来 过去 回来 开始 最后 当时 真得 特色 其它 每次 还要 还给 一起

# Words of wishing, which do not say what is wished for.
wish_filler: wishing wished add needs prefer offer include sell fix change tad slightly 建议 但愿 要是 能够 更好 改进 商家 店家 厂家 卖家 后续 后期 尽快 提高 提升

# Words of a point's name that its reviews need not use, besides `grammar_characters`.
name_grammar: >-
  a an the is are was were be been it its it's this that they them i me my you we of to in on at for with from as and or but so very really
  too not no never does do did doesn't don't didn't isn't won't can't cannot has have had get gets got poor poorly bad badly good great nice well
  early easily quickly 没有 不是 不好 不能 不够 不足 严重 差 无 法 后 偏 感 度 易 时
# What is cut from a clause to make it a name.
name_filler: >-
  ^((but|and|so|also|however|although|though|then|now|plus|because|since|unfortunately|sadly|except|that|which|i think|i feel like|i found|there (is|are|was|were)|(it|this|they|these|this one)( is| was| are| were|'s|’s)?|its|the|my|is|was|are)\b ?)+|(?<![a-z])-+|-+(?![a-z])|\b(very|really|so|just|extremely|super|quite|way|absolutely|totally|completely|definitely|actually|at all|for me|a bit|a little)\b|^(但是|但|不过|可是|就是|而且|还有|结果|只是|然后|另外|感觉|这个|还是|可惜|居然|竟然|也|还|又|就)+|^[一-鿿]{2,5}:|非常|特别|真的|真是|实在是|超级|有点|比较|[了啊呀吧呢哦啦的]+$

# Characters that never form a term with a neighbour.
grammar_characters: 的地得了着过是有在和与不没很也都就还又再才太挺真超蛮我你他她它这那个一二两三几啊吧呢吗呀哦啦哈把被让说买要会能去来到好用

# Goods with no workings catch fire only in so many words.
flames: '(?i)fire|flame|ignit|explod|着火|起火|爆炸|点燃|烧起来'
