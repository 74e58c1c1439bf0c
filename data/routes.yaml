# Model-labelled example questions for the router, separated by " / ". NAME stands for any brand or product.
# `cues` are patterns whose matches the classifier sees as features, beside the characters and words.
routes:
  summary:
    cues:
      - how many|number of|\bcount|\btotal|volume|多少条|几条|多少个?(评论|评价|人评)|总共|一共|总数|条数|评[论价](数|量)|数量
      - average|\bavg|\bmean (rating|score)|distribution|breakdown|histogram|\bsplit\b|平均|均分|分布|各占|各有|几分|多少分
      - duplicat|dupe|missing|blank|empty|data quality|\bclean\b|\brows?\b|date range|dataset|\bstats\b|重复|缺失|空白|空的|数据质量|干净|时间范围|时间跨度|多少行|基本(情况|数据|统计)|概况|概览
      - (most|fewest) review|(best|top|highest|lowest|worst)[ -]rat|(rating|score)s? (over|by|per|trend)|per (month|week)|(评[论价]|评分|分数|星级|分)最(多|少|高|低)|(评分|星级|均分).{0,3}(走势|趋势|曲线)|每个?月|按月|每周
    examples: >-
      how many reviews do we have / what's the average rating / star distribution please / give me the basic stats / review volume by month /
      which product has the most reviews / how has the rating moved over time / what share are five stars / are there duplicates in the data /
      what period does this cover / count of 1 star reviews / which variant gets the highest score / is the data clean / quick overview of the numbers /
      how many products are in here / avg stars for NAME / top rated model / when did we get the most reviews / plot ratings per month /
      how many rows have no text / summary / summarize the dataset / breakdown of stars / which color was reviewed most / what's our score this year /
      are we getting more reviews than before / list products by rating / earliest and latest review / lowest rated product / how big is this file /
      一共有多少条评论 / 平均分是多少 / 星级分布怎么样 / 看下基本情况 / 每个月的评论量 / 哪个商品评论最多 / 评分走势 / 五星占多少 / 有没有重复数据 /
      数据是哪段时间的 / 一星有几条 / 哪个颜色评分最高 / 数据干不干净 / 先给我个概览 / 有几款商品 / NAME现在几分 / 哪款评分最低 / 哪个月评价最多 /
      多少条没写内容 / 评论数是涨了还是跌了 / 各个型号分别多少条 / 打分情况统计一下 / 最早的评论是什么时候 / 好评中评差评各多少条 / 按评分给商品排个序 / 数据概况
  sentiment:
    cues:
      - sentiment|positive|negative|\bmood|\bvibe|\btone\b|\bfeel|happ(y|ier)|unhappy|satisf|angry|upset|annoyed|grump|情感|情绪|正面|负面|正负|口碑|满意|态度|褒贬|语气|心情|印象
      - complain|prais|\blove|\bhate|\b(dis)?like\b|gripe|moan|\brave|\bthink\b|opinion|say(ing)? about|吐槽|抱怨|夸|骂|称赞|表扬|喜欢|嫌|怎么看|觉得|评价(怎么样|如何|咋样)|看法|认可
      - contradict|mismatch|(don.t|doesn.t|not) match|stars? but|but (gave|give|left|wrote|the text)|不一致|对不上|不符|矛盾|口是心非|星.{0,4}[但却]|[但却].{0,5}(五星|一星|好评)
    examples: >-
      how do customers feel / are people happy with it / positive vs negative share / what do they complain about / what do buyers love /
      is the mood getting better / what do people think of the price / opinions on delivery / is the battery praised or criticised / sentiment analysis /
      reviews where the text doesn't match the stars / five stars but angry words / what are the main gripes / do they like the sound /
      how negative are the reviews for NAME / pros and cons according to buyers / are folks annoyed with support / what gets praised most /
      how is the packaging received / what do people say about the taste / overall vibe / do buyers find it expensive / is it comfortable according to reviewers /
      大家满意吗 / 情感分析 / 正面负面各占多少 / 都在吐槽什么 / 买家最喜欢哪一点 / 口碑是变好还是变差 / 大家觉得价格怎么样 / 物流评价如何 /
      对客服的态度是夸还是骂 / 有没有打五星却在抱怨的 / 文字和星级对不上的 / 主要的槽点 / NAME的口碑怎么样 / 用户情绪走势 / 好评都在夸什么 /
      嫌贵的人多吗 / 噪音方面反馈好不好 / 优点和缺点各是什么 / 包装大家认可吗 / 说好的多还是说差的多 / 不满意的地方有哪些 / 外观讨不讨喜
  topics:
    cues:
      - topic|theme|subject|keyword|key word|word ?cloud|cluster|\blda\b|bucket|categor|\bgroup (the|them|these|review|similar)|主题|话题|关键词|词云|聚类|高频|词频|热词|归类|分类|分.?类|几类|几大类|几堆
      - talk(ing|ed)? about|discuss|(words?|phrases?|terms?) (that |keep |come|show|appear|do)|(common|frequent|recurring) (words|phrases|terms)|comes? up|mention|在聊|聊些?(什么|啥)|在说些?(什么|啥)|讨论|谈论|哪些词|出现.{0,3}最多|围绕|提得?最多
    examples: >-
      what are the main topics / what do people talk about / show me a word cloud / cluster the reviews / top keywords / run lda with 8 topics /
      which themes come up / group the reviews by subject / most frequent words / what keeps being mentioned / sort the comments into buckets /
      what are the one star reviews about, by theme / how have the themes shifted / recurring phrases for NAME / what is being discussed /
      categorize the feedback / what are the reviews mostly about / common threads in the comments /
      主要有哪些主题 / 大家都在聊什么 / 做个词云 / 把评论聚类 / 高频词有哪些 / 跑一下lda / 评论可以分成几类 / 提取关键词 / 讨论最多的话题 /
      哪些词出现得最多 / 话题随时间怎么变 / NAME的评论都围绕什么 / 帮我归归类 / 评论里主要在说啥 / 内容大概涉及哪几个方面 / 差评的关键词 / 关注点集中在哪几块
  competitor:
    cues:
      - compet|rival|other brands?|the others|other guys|benchmark|stack up|head to head|side by side|竞品|竞争|对手|同行|友商|别家|别的牌子|其他(品牌|牌子|家)|另外.家|几家|三家|各家|对标
      - compar|\bvs\b|versus|against|better than|worse than|\bbeat|\bwins?\b|\blos(e|ing) to|ahead|behind|\bedge\b|differ|which brand|who has|对比|比较一下|相比|比一|比比|比起|[和跟与].{1,10}比|哪个更|哪家|谁更|谁的|优势|劣势|差距|输给|不如|强在|区别|pk|哪个牌子|哪个品牌
      - name.*name
    examples: >-
      compare the brands / how do we stack up against NAME / NAME vs NAME / where do rivals beat us / sentiment analysis of competitors /
      which brand has the better battery / our strengths and weaknesses against the others / is NAME better than NAME on price / what are competitors bad at /
      who wins on delivery / benchmark us / put the products side by side / what sets NAME apart / what do people complain about with other brands /
      topics in competitor reviews / are we ahead or behind / difference between the black and the white one / why would someone pick NAME over us /
      竞品分析 / 竞品的情感分析 / 我们和NAME比怎么样 / NAME和NAME哪个好 / 对手哪里比我们强 / 哪个牌子的噪音更小 / 我们的优势和劣势 / 几家放一起对比 /
      同行的短板是什么 / 物流谁家做得好 / 跟别家差距在哪 / NAME比NAME强在哪 / 竞品的差评都说什么 / 两款有什么区别 / 我们输在哪 / 友商口碑如何 / 各品牌横向比一下
  marketing:
    cues:
      - \bcopy\b|headline|slogan|tagline|selling point|bullet|listing|\bads?\b|advert|caption|\bpost\b|blurb|promo|campaign|banner|product (description|title|page)|pitch|newsletter|文案|标题|卖点|广告|种草|小红书|抖音|详情页|宣传|推广|口号|话术|海报|主图|直播|朋友圈|笔记|营销
      - \brepl(y|ies)|\brespon(d|se)|answer (this|the|a|an)|apolog|回复|怎么回|回应|安抚|道歉
      - &writing '\bwrite|\bdraft|come up with|\bcraft|whip up|写|生成|想几|来几|拟|编'
    examples: >-
      write some ad copy / give me headlines for NAME / selling points for the listing / draft amazon bullets / reply to the bad reviews /
      a slogan based on what buyers love / instagram caption please / how should i respond to this one star review / google ads text / rewrite our product title /
      need a blurb for the product page / turn the praise into marketing / apology template for late delivery / something catchy for the banner / what should we advertise /
      写几条文案 / 帮NAME想几个标题 / 提炼卖点 / 写一篇小红书种草笔记 / 差评怎么回复 / 来句广告语 / 详情页该写什么 / 抖音带货话术 / 淘宝标题优化 /
      根据好评写宣传语 / 给投诉的顾客写个回复 / 双十一海报上放什么话 / 客服回复模板 / 主打什么来推广 / 直播口播稿
  drivers:
    cues:
      - cost(s|ing)? (us |me )?(the most )?(star|rating|point)|stars? (lost|does|do)|los(e|ing) (us )?(the most )?(star|point)|drag|hurt|pull(s|ing)? .{0,14}down|bring(s|ing)? .{0,14}down|\btank|impact|\bdriv|holding .{0,14}back|killing|扣分|扣星|掉分|丢分|丢星|拉低|拖累|后腿|影响.{0,4}(评分|分数|星|最大)|掉星|失分|伤分|最伤
      - fix first|priorit|fix (one|to)|what (should|do) (we|i) (fix|improve)|(raise|lift|boost|improve|bump) (our|the|my) (rating|score|star|average)|先(改|解决|修|抓|处理)|优先|最该|提[高升分]|涨分|拉上?回?来|整改
      - (why|reason|explain|behind|cause).{0,50}(rating|score|stars?|average)|(rating|score|stars?).{0,40}(why|reason|explain)|(为什么|为啥|原因|怎么|咋).{0,12}(分|星)|(分|星).{0,14}(为什么|为啥|原因|怎么回事|因为|导致|造成)
    examples: >-
      what is costing us stars / why is our rating so low / what should we fix first / which complaints hurt the score most / why did the rating drop this year /
      what drags NAME down / how many stars do we lose to shipping / what would lift the average / rank problems by impact / explain the change in rating /
      what makes people give one star / where do we get the best return on a fix / does price or quality matter more for the score / why aren't we at 4.5 /
      什么最影响评分 / 为什么评分这么低 / 应该先改哪个问题 / 哪类抱怨最扣分 / 今年评分为啥掉了 / 是什么拖了NAME的后腿 / 物流问题让我们丢了多少星 /
      怎么把评分提上去 / 按影响给问题排个序 / 评分变化的原因 / 大家打低分主要因为什么 / 改进的优先级 / 分数上不去卡在哪 / 差评的根源是什么
  alerts:
    cues:
      - alert|spike|anomal|sudden|surge|unusual|weird|red flag|emerging|\bnew (issue|problem|complaint)|\bbroke\b|(go|gone|went|going) wrong|blow(ing)? up|jump|uptick|flare|crop|popp|warning|abnormal|预警|异常|突然|激增|猛增|暴增|飙|爆发|冒出|新问题|新出现|苗头|不对劲|出事|警报|告警|翻车|变多|扎堆|集中出现|反常|幺蛾子
      - safety|\bharm|injur|danger|\bfire|burn|allerg|recall|hazard|smok|shock|explod|got hurt|rash|安全|受伤|烫伤|起火|着火|漏电|过敏|隐患|召回|冒烟|异物|危险|爆炸|触电
      - batch|\blot\b|defect|lemon|批次|这批|哪批|某一?批|(颜色|规格|型号|款).{0,6}(出问题|有问题|毛病|故障)
      - recent|lately|this week|last (few|couple|week)|最近|这周|本周|这两天|这几天|近期|上周
    examples: >-
      did anything break recently / any spikes in complaints / anything unusual this week / is there a bad batch / any safety reports / new problems i should know about /
      did a complaint suddenly jump for NAME / is one color failing more than the rest / anyone mention fire or injury / monday check, any red flags /
      when did the battery problem start / early warning signs / what went wrong in november / anything i need to worry about right now / is something getting worse fast /
      最近有什么异常 / 有没有突然变多的投诉 / 这周出什么问题了吗 / 是不是某个批次有问题 / 有没有安全隐患 / 有新冒出来的问题吗 / 哪个规格故障特别多 /
      有人提到漏电或烫伤吗 / 看看预警 / 漏水是从什么时候开始的 / 十一月发生了什么 / 有没有要紧急处理的 / NAME近期有没有不对劲 / 差评有没有突然增加
  needs:
    cues:
      - wish|request|\bwant|ask(ing|ed)? (us )?for|unmet|\bneeds?\b|suggest|would like|hop(e|ing)|begging|next (version|model|gen)|feature|\bmissing\b|\blacks?\b|希望|期望|期待|想要|需求|建议|诉求|下一代|新功能|加.{0,3}功能|缺.{0,3}功能|许愿|盼|呼声|新款|没被满足
      - use ?cases?|who (is |are |.s )?(us|buy|actually)|us(e|ing) (it|them|these|this) (for|at|in)|used for|occasion|scenario|situation|\bgifts?\b|buying (it|them) for|what kind of (people|customer)|场景|用途|谁在(用|买)|给谁|什么人|哪些人|人群|用来|拿来|在哪.?用|送人|送礼|自用|买来
    examples: >-
      what do customers wish for / any feature requests / unmet needs / who uses this and for what / what should the next version have / what are people asking for /
      common use cases / is it bought as a gift / where do they use it / what's missing from the product / suggestions from buyers / what kind of people buy NAME / do they take it to the gym or the office /
      用户希望增加什么 / 有哪些没被满足的需求 / 都是谁在用 / 使用场景有哪些 / 下一代该加什么功能 / 买家提了哪些建议 / 是自用还是送人 / 大家买来干什么 /
      顾客还想要什么 / 一般放在哪里用 / 都是给谁买的 / NAME的用户有什么期待 / 什么人在买
  full:
    cues:
      - report|everything|\bfull\b|whole|complete|comprehensive|big picture|deep dive|all the anal|the works|executive|\bboss|\bceo|board|meeting|brief|health check|end to end|top to bottom|rundown|报告|全面|完整|全部|全套|整体|综合|汇报|老板|领导|总结|复盘|诊断|体检|全都|通盘|从头到尾|周报|月报|开会|都跑|所有分析
      - how (are|is) (we|things|business|it going|name) ?(doing|going)?|what should (i|we) (know|do)|insight|analy[sz]e|takeaway|take a look|make of|分析一?下|看看|怎么样|咋样|怎么办|下一步|有什么发现|生意|经营
    examples: >-
      give me the full report / analyze everything / how are we doing / what should i know / brief for my manager / run all the analyses / any insights /
      take a look at NAME and tell me what you find / what should we do next quarter / the big picture please / do a deep dive / key takeaways for the meeting / how is business / help me make sense of these reviews /
      出一份完整报告 / 全面分析一下 / 我们做得怎么样 / 帮我看看这些评论 / 给老板写个汇报 / 所有分析都跑一遍 / 有什么发现 / NAME整体情况如何 /
      下一步该怎么做 / 做个复盘 / 给店铺做个诊断 / 这批数据能看出什么 / 生意怎么才能更好 / 来个综合评估
  small_talk:
    cues:
      - ^\W*(hi+|hello|hey+|yo|hiya|howdy|(good )?(morning|afternoon|evening|night)|thanks?|thx|ty|cheers|bye|goodbye|see (you|ya)|ok|okay|cool|great|nice|awesome|perfect|sup)\b.{0,30}$|who are you|what (can|do) you (do|help)|your name|how are you|are you (there|a |an |real|human)|what are you|^(你好|您好|嗨|哈[喽啰罗]|在吗|在不|早|晚安|[上中下]午好|晚上好|好的|收到|嗯|行).{0,10}$|谢谢|多谢|感谢|谢啦|谢了|辛苦|再见|拜拜|回头|下班|你是谁|你叫|你[能会都可].{0,4}(什么|啥|嘛)|介绍.{0,3}自己|你是(机器人|真人|干)
    examples: >-
      hi / hello there / good morning / thanks a lot / thank you, that helped / bye / see you tomorrow / who are you / what can you do / how are you / are you a bot / ok cool / help / nice work / that's all for today /
      你好 / 在吗 / 早上好 / 谢谢 / 辛苦了 / 再见 / 你是谁 / 你能做什么 / 好的收到 / 你叫什么名字 / 哈喽 / 太棒了多谢 / 怎么用你 / 先这样吧明天聊
  out_of_scope:
    cues:
      - weather|forecast|\brain|recipe for|\bcook|\bbake|dinner|flight|hotel|\btrip|visa|stock (price|market)|\bstocks|bitcoin|crypto|invest|mortgage|\btax|python|javascript|java\b|\bsql\b|\bcode|regex|docker|poem|haiku|story|joke|song|essay|homework|equation|translate|capital of|president|election|movie|novel|football|soccer|\bnba|world cup|workout|diet|doctor|headache|medicine|resume|cover letter|wedding|birthday|horoscope|\bnews|\bmy (cat|dog|car|laptop|phone|mom|wife|kid|landlord|knee|back|printer)|天气|下雨|菜谱|做法|怎么做.{0,4}[肉鱼菜汤饭]|机票|酒店|旅游|旅行|攻略|签证|股票|大盘|基金|比特币|房价|房贷|汇率|代码|编程|脚本|诗|故事|笑话|作文|论文|作业|方程|翻译|首都|历史|电影|电视剧|小说|球|减肥|健身|感冒|头疼|吃.{0,2}药|简历|请假|辞职|婚礼|生日|星座|新闻|高铁|考试|考研|孩子|我家
      - *writing
    examples: >-
      what's the weather tomorrow / write a poem about the sea / fix my python script / best pasta recipe / book me a flight to paris / should i buy tech stocks / solve 3x + 5 = 20 /
      translate this into french / who won the game last night / compare java and go / summarize the plot of hamlet / tell me a joke / i have a headache what should i take / write my cover letter /
      what is the capital of peru / how do i reset my router / plan a weekend trip / recommend a movie / how many ounces in a cup / why is the sky blue / what time is it in tokyo /
      explain quantum physics / draft an email to my landlord / how to lose weight / average temperature on mars / which is better, cats or dogs / set an alarm for seven / what should i eat tonight / how tall is everest / teach me guitar /
      明天天气怎么样 / 写一首关于春天的诗 / 帮我改一下代码 / 红烧肉怎么做 / 订一张去北京的机票 / 现在该买哪只股票 / 这道数学题怎么解 / 把这句话翻译成英文 / 昨晚比赛谁赢了 /
      对比一下北京和上海哪个宜居 / 总结一下红楼梦 / 讲个笑话 / 感冒了吃什么药 / 帮我写份简历 / 法国的首都是哪 / 电脑开不了机怎么办 / 周末去哪玩 / 推荐一部电影 / 一公里等于多少米 /
      天为什么是蓝的 / 现在几点了 / 写个请假条 / 怎么减肥 / 晚上吃什么 / 怎么学英语 / 分析一下国际局势 / 个税怎么算 / 猫不吃东西怎么办 / 地球有多大 / 给我起个网名

# Words that show a question to be about reviews or the shop.
domain: review|rating|\bstars?\b|customer|buyer|people|folks|\busers?\b|shopper|feedback|comment|complain|product|brand|\bour\b|\bwe\b|\bus\b|\bthey\b|listing|variant|\bname\b|评论|评价|评分|好评|差评|[一二三四五\d]星|买家|顾客|客户|用户|大家|商品|产品|品牌|我们|咱|店|反馈|口碑|投诉|数据|name

# Which kinds of finding answer a question that matches.
interests:
  - [&contradiction 'contradict|match|stars? but|不一致|对不上|不符|星.{0,4}[但却]', [hidden_complaints, misplaced_stars]]
  - ['safety|harm|injur|danger|fire|burn|allerg|安全|受伤|烫伤|起火|漏电|过敏|隐患', [harm]]
  - ['variant|colou?r|规格|颜色|型号', [variant]]
  - ['repl|respon|apolog|回复|怎么回', [caring, explanatory, compensatory]]
  - ['selling point|bullet|卖点', [key_points]]
  - ['headline|slogan|copy|\bads?\b|标题|文案|广告', [emotional_copy, feature_copy]]
  - [&change '(why|explain).*(drop|chang|fell|fall|rose|went)|(为什么|为啥|原因).*[掉降变涨]|[掉降变涨].*(为什么|为啥|原因)', [change]]
  - ['complain|hate|dislike|gripe|wrong|weak|behind|worse|\blose|吐槽|抱怨|不满|缺点|槽点|劣势|短板|不如|输', [complaint, behind]]
  - ['prais|love|\blike|strength|ahead|\bwin|夸|称赞|喜欢|优点|优势|领先', [praise, ahead]]
  - ['duplicat|missing|empty|quality|clean|重复|缺失|质量|干净', [quality]]
  - ['over time|trend|month|走势|趋势|每个?月', [trend, volume]]
  - ['(best|top|highest|lowest|worst)[ -]rat|(highest|lowest|best|worst) (score|rating)|分最[高低]', [extremes]]
  - ['most review|reviewed most|评[论价]最多', [largest]]
  - ['distribution|breakdown|five|\d.star|分布|[一二五]星', [stars]]
  - ['\bwho\b|\bus(e|ed|ing)\b|gift|场景|用途|谁|什么人|用来|送人', [use]]
  - ['wish|want|request|希望|想要|需求|建议', [wish]]
follow_up: ^\W*(and|what about|how about|same for|now|also|only|just|for|in)\b|^\W*(那|那么|还有|换成|只看|再看)|呢\W*$
everyone: \boverall\b|all (brands|products|reviews)|everyone|全部|所有|整体
several_steps: \b(and then|then|after that|afterwards|first\b.*\bnext)\b|然后|接着|先.+再|之后再|[?？].+[?？]
contradiction: *contradiction
change: *change
