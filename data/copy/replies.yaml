# Replies, by the kind of complaint, as [English, Chinese]. `ask` is what that problem needs,
# and `sorry` is for one that cannot be named more closely.
# A kind with a `cue` stands only where the buyer's words match it; `else` is the wider kind.
# `remedies` are those that fit it, the best first; a seller's remedy is known by its words.
remedies:
  replace: 'replac|(?:exchange|swap)(?!.*size)|a new|another (?:one|unit)|换新|换货|更换|退换|包换|调换'
  exchange: 'exchange|swap|换货|调换|换码'
  resend: 'resend|reship|send|replac|补发|重发|补寄'
  repair: 'repair|technician|service visit|维修|检修|上门'
  refund: 'refund|money back|退款|退钱|退货|退换'
  return: 'return'
  help: 'troubleshoot|support|\bcall\b|专属|专人|指导'
  fee: '(?:refund|reimburs|waive).*(?:fee|charge)|(?:退|报销|免).*费(?!上门|维修|检|换|补)'
  difference: 'difference|price match|差价|价保|保价'
  gift: '\bgift\b(?! (?:card|cert))|赠品|礼品(?!卡)|礼袋'
  reship: '^补[发寄]$'
  part: '\b(?:parts?|attachments?|accessor\w+|hardware)\b|[配零]件'
  coupon: 'coupon|voucher|discount|credit|gift card|% off|券|红包|京豆|积分|补偿|e卡'
# A remedy of one of these kinds is of no other.
narrow: [fee, difference, gift, part]

kinds:
  harm:
    sorry: ["We're very sorry that this happened to you.", 发生这样的情况，我们非常抱歉。]
    ask: ["Please stop using it right away, and seek medical advice if anyone was hurt or feels unwell. Contact us urgently with your order number so that we can look into this as a priority.", 请立即停止使用，如有人受伤或不适请尽快就医。请马上联系客服并告知订单号，我们会优先处理。]
    remedies: [refund, replace, repair]
    cue: 'hurt|injur|burn|\bcuts?\b|slic|bleed|bled|blood|blister|rash|hives|itch|sting|stung|swell|swoll|allerg|reaction|irritat|br(?:oke|eak\w*) ?(?:me |my \w+ )?out|acne|pimple|sick|\bill\b|vomit|thr[eo]w\w* up|puk|diarr|nause|ache|migraine|dizz|pain|\bsore|cough|breath|chok|swallow|ingest|poison|toxi|fume|hazard|danger|safe|harm|hospital|\bvet\b|doctor|\ber\b|emergency|\bdied|kill|sharp|shard|pinch|stab|poke|tooth|teeth|\beyes?\b|mou?ld|\bbugs?\b|worm|maggot|larva|insect|\bglass|found|fire|flame|smok|spark|melt|shock|explo|scorch|collaps|shatter|flew|fuse|breaker|shorted|fried|stomach|stool|poop|bruis|splinter|scratch|band.?aid|伤|血|疼|痛|痒|肿|疹|痘|敏|发红|泛红|红点|辣眼|脱皮|烂脸|掉发|脱发|掉头发|吐|泻|拉肚|拉稀|恶心|晕|心慌|中毒|医|危险|隐患|安全|异物|活物|不舒服|不适|难受|胀|肚子|疙瘩|粉刺|刺[激辣眼]|蛰|夹[到了手]|碰电|红光|烟|虫|霉|毛发|根头发|[着起明]火|火[花星]|冒烟|[漏触]电|电[到了人]|短路|跳闸|炸|烧|焦|糊味|烫[伤到手头]|[很太发]烫|鼓包|[融熔]化'
  fire:
    sorry: ["We're very sorry that this happened to you.", 发生这样的情况，我们非常抱歉。]
    ask: ["Please stop using it right away and, if you can do so safely, disconnect it from the power. Contact us urgently with your order number so that we can look into this as a priority.", 请立即停止使用，在确保安全的前提下断开电源。请马上联系客服并告知订单号，我们会优先处理。]
    remedies: [refund, replace, repair]
    cue: '(?s)^(?=.*(?:fire|flame|smok|spark|burn|melt|shock|short|\bhot\b|overheat|explod|glow|火|烟|[漏触碰]电|电[到了人]|短路|跳闸|炸|烧|焦|糊|烫|红|鼓包))(?=.*(?:plugg|unplug|cord\b|outlet|charg|batter|electr|motor|spark|shock|wir(?:e|ing)|bulb|watt|volt|turn\w* (?:it )?o(?:n|ff)|dryer|heater|电|插[头座]|短路|跳闸|火花|冒.?[烟火]|机))'
    else: harm
  fault:
    sorry: ["We're sorry that it hasn't held up as it should.", 很抱歉，商品出现了问题。]
    ask: [Please message us with your order number and a photo or short video of the problem., 请把订单号和问题的照片或视频发给客服。]
    remedies: [replace, repair, refund, part]
    cue: 'work|br[eo]a?k|die|dead|fail|defect|stop|quit|crack|leak|rip|t[eo]a?r|apart|\boff\b|loose|snap|ben[dt]|rust|peel|w[eo]a?r|hole|split|jam|stuck|last|won''t|fault|fray|chip|坏|故障|失灵|断|裂|漏|掉|脱|不了|不[能转亮开]|没反应|无法|死机|重启|屏|锈|破|异响|松'
  weak:
    sorry: ["We're sorry that it hasn't performed as you expected.", 很抱歉，使用效果没有达到您的预期。]
    ask: [Please message us with your order number so that we can look into this for you., 请把订单号和具体情况发给客服，我们为您核实处理。]
    remedies: [refund, replace, repair]
  usage:
    sorry: ["We're sorry that you found it awkward to use.", 很抱歉给您的使用带来了不便。]
    ask: ["Please message us with your order number, and we'll be glad to help.", 请把订单号和具体情况发给客服，我们来协助您。]
    remedies: [help, refund, return]
  design:
    sorry: ["We're sorry that it didn't suit your needs.", 很抱歉，这款商品没能满足您的需要。]
    ask: [We'll pass your comments to our product team., 我们会把您的意见反馈给产品团队。]
    remedies: [refund, return, coupon]
  fit:
    sorry: ["We're sorry that the fit wasn't right for you.", 很抱歉，尺寸不太合适。]
    ask: ["If you message us with the size you ordered, we can help you find a better fit.", 请把所购的尺寸告诉客服，我们帮您看看更合适的选择。]
    remedies: [exchange, refund, replace]
    cue: '\bsiz(?:e|ing)\b.*\b(?:order|wear|chart|up|down)|\b(?:order|wear|wore).*\b(?:size|x*[sl]|medium|large|small)\b|\bruns? (?:\w+ )?(?:small|large|big)|\bwaist|\bsleeve|码|穿|挤脚'
    else: design
  liking:
    sorry: ["We're sorry that it wasn't what you were hoping for.", 很抱歉，这款商品不合您的心意。]
    ask: [We'll pass your comments to our product team., 我们会把您的感受反馈给产品团队。]
    remedies: [refund, coupon]
  changed:
    sorry: ["We're sorry that it wasn't as good as you remember.", 很抱歉，这次的商品不如您以往买到的。]
    ask: ["Please message us with your order number so that our product team can look into it.", 请把订单号发给客服，我们请产品团队核查。]
    remedies: [refund, coupon]
    cue: 'formula|recipe|chang|used to|\bnew\b|\bold\b|以前|之前|上次|原来|配方'
  result:
    sorry: ["We're sorry that you didn't get the results you hoped for.", 很抱歉，效果没有达到您的预期。]
    ask: ["Please message us with your order number and how you have been using it, and we'll be glad to help.", 方便的话请把订单号和使用情况告诉客服，我们为您提供建议。]
    remedies: [refund, help, coupon]
  damaged:
    sorry: ["We're sorry about the condition of your item.", 很抱歉，您收到的商品有问题。]
    ask: [Please message us with your order number and a photo of the item and its packaging., 请把订单号和商品、包装的照片发给客服。]
    remedies: [replace, resend, refund]
    cue: 'arriv|\bcame\b|receiv|deliver|ship|packag|\bbox|opened|到手|收到|到货|包装|盒|箱|拆|打开|快递|二手|旧|划痕|瑕疵|脏'
    else: fault
  spoiled:
    sorry: ["We're sorry that it didn't reach you in good condition.", 很抱歉，商品到手时状态不佳。]
    ask: ["Please set it aside, and send us your order number and a photo of the batch code.", 请先不要使用，并把订单号和批次号的照片发给客服。]
    remedies: [replace, refund, resend]
    cue: 'expir|stale|rancid|spoil|rott|mou?ld|\bdate|过期|变质|发霉|臭|烂|馊|不新鲜'
  missing:
    sorry: ["We're sorry that you didn't receive what you expected.", 很抱歉，您收到的东西与预期不一致。]
    ask: [Please message us with your order number and a photo of what you received., 请把订单号和收到的实物照片发给客服，我们为您核对。]
    remedies: [resend, part, refund, coupon]
    cue: 'missing|includ|c[oa]me with|receiv|\bsent\b|only got|wrong|少[了发给一]|漏发|没[有给送发收]|缺|发错|赠|说明书|合格证|保修卡|吊牌'
  gift:
    sorry: ["We're sorry that you didn't receive the gift you expected.", 很抱歉，您没有收到期待的赠品。]
    ask: [Please message us with your order number so that we can check what it should have included., 请把订单号发给客服，我们为您核对赠品。]
    remedies: [gift, reship, coupon]
  listing:
    sorry: ["We're sorry that it wasn't what you expected from our listing.", 很抱歉，实物与您的预期不符。]
    ask: [Please send us a photo of what you received so that we can compare it with our listing., 请把实物照片发给客服，我们与页面逐项核对。]
    remedies: [refund, replace]
    cue: 'pictur|photo|image|descri|advertis|listing|listed|shown|states|says|claim|图|描述|宣传|页面|介绍|详情|说好|说是|不符|标注'
  fake:
    sorry: ["We're sorry that you have doubts about what you received.", 很抱歉让您对商品产生了疑虑。]
    ask: [Please send us your order number and photos of the label and batch code so that we can check them., 请把订单号和标签、批次号的照片发给客服，我们为您核验。]
    remedies: [refund]
    cue: 'fake|counterfeit|knock.?off|genuine|authentic|假|正品|山寨|防伪|原装|盗版'
  delivery:
    sorry: ["We're sorry about the trouble with your delivery.", 很抱歉，这次发货配送没能让您满意。]
    ask: [Please message us with your order number so that we can look into the delivery., 请把订单号发给客服，我们马上核实发货和物流情况。]
    remedies: [coupon]
    cue: 'deliver|shipp|carrier|courier|arriv|快递|物流|配送|送货|发货|到货|才[到送收]'
  lost:
    sorry: ["We're sorry that your order hasn't reached you.", 很抱歉，您没能顺利收到商品。]
    ask: [Please message us with your order number so that we can trace it., 请把订单号发给客服，我们马上向物流方核实。]
    remedies: [resend, refund]
  installation:
    sorry: ["We're sorry about the trouble with your installation.", 很抱歉，这次安装给您添了麻烦。]
    ask: [Please message us with your order number so that we can follow up with the installer., 请把订单号发给客服，我们马上联系安装网点跟进。]
    remedies: [coupon]
    cue: 'installer|technician|师傅|安装(?:人员|工|服务|的人)|[来人门约]安装|安装.{0,4}[不没]来'
  fee:
    sorry: ["We're sorry about the unexpected charges.", 很抱歉，收费问题给您带来了困扰。]
    ask: [Please send us your order number and the receipt so that we can check the charges., 请把订单号和收费凭证发给客服，我们为您逐项核对。]
    remedies: [fee]
    cue: '\bfees?\b|charged|[收运装料]费|收了|收我|收钱|邮费'
  price:
    sorry: ["We're sorry that you didn't find it worth the price.", 很抱歉，价格没能让您满意。]
    ask: [We'll pass your comments to our team., 我们会把您的意见反馈给团队。]
    remedies: [coupon]
    cue: 'price|expensive|cost|\$|worth|value|money|贵|价|不值'
  price_drop:
    sorry: ["We're sorry that the price changed after you ordered.", 很抱歉，价格变动给您带来了不好的体验。]
    ask: [Please message us with your order number so that we can check the price you paid., 请把订单号和当前价格的截图发给客服，我们为您核对。]
    remedies: [difference, coupon]
    cue: 'price|降|打折|差价|保价|价保|便宜了|涨'
  service:
    sorry: ["We're sorry that our service let you down.", 很抱歉，我们的服务没有做到位。]
    ask: [Please message us with your order number so that we can review what happened and follow up., 请把订单号发给我们，我们会核实情况并跟进处理。]
    remedies: [help, coupon]
    cue: 'customer (?:service|support|care)|tech\w* support|seller|contact|called|e-?mail|客服|售后|服务|咨询|态度|发票|商家|卖家'
  refund:
    sorry: ["We're sorry that this hasn't been resolved for you.", 很抱歉，售后问题没能及时为您解决。]
    ask: [Please message us with your order number so that we can look at your case again., 请把订单号发给客服，我们重新为您核实处理。]
    remedies: [refund, help]
    cue: 'refund|return|warranty|exchange|退|换|保修|售后'
  other:
    sorry: ["We're sorry about the problem that you ran into.", 很抱歉让您遇到了这样的问题。]
    ask: [Please message us with your order number so that we can look into this for you., 请把订单号和具体情况发给客服，我们为您核实处理。]
    remedies: [refund, return, replace]
  # The buyer no longer has it.
  returned:
    sorry: ["We're sorry that you had to send it back.", 很抱歉这次购物没能让您满意。]
    ask: ["We'll pass this on to our product team. If anything about your return is still open, please message us with your order number.", 我们会把问题反馈给产品团队。如退货退款还有未办妥的地方，请把订单号发给客服。]
    remedies: []
  # The review names no problem.
  vague:
    sorry: ["We're sorry that this purchase disappointed you.", 很抱歉这次购物没能让您满意。]
    ask: ["If you message us with your order number and a few details, we'll look into it.", 请把订单号和具体情况发给客服，我们为您核实。]
    remedies: []

# Which of a review's troubles a reply leads with, and the worth from which a second is named.
gravity: {fault: 0.1, damaged: 0.1, spoiled: 0.15, missing: 0.1, fee: 0.1, installation: 0.1, fake: 0.05, price_drop: 0.1, gift: 0.03, price: -0.25, service: -0.15}
sure: 0.97
sent_back: '(?:^|\b(?:i|we|and|so|have|was|been) )(?:returned|sent (?:\w+ ){1,2}back)\b|\b(?:got|received) (?:a|my) (?:\w+ )?refund|已经?退[货款了]|(?<![不没想要])退货了'
# What nearly happened, or would, or happened to another product, did not happen to this one.
supposed: '(?i)\b(?:almost|nearly|would(?:''ve| have| be)|afraid|worried|if (?:i|you|it)|(?:my|our) (?:old|previous|last)|other (?:brands?|reviews?)|reviewers)\b|差点|如果|要是|万一|^希望|^担心|^(?:之前|以前|原来)[买用的]'

# Where a Chinese run-on is cut: before the last of these words, which are written " word/tag".
run_on:
  - ' (?:但是?|可是|不过|而且|并且|结果|然后|所以|因为|还有|另外|关键|最后|感觉|希望|真是|差评|好评|垃圾|建议|大家|千万|总之|本来|现在|这次|以后|如果|就是|简直|其次)/\w+$'
  - '(?:(?<!不)(?<!不/d )了|[啊吧呢吗呀哦啦]|差评|好评|垃圾|不错|一般|不行|不好)/\w+ [^/了的啊吧呢吗呀]+/(?!m|q|u|y)\w+$'
  - '/(?:n\w*|d|zg|vn?) [^/]+/(?:a|ad|an|z|i|l) [^/]+/(?:n\w*|r|t|vn?|d|zg|p|c|l|i)$'
  - ' (?:很|太|挺|超|不)[^/]+/(?:a|d|l|n\w*) [^/]+/(?:n\w*|r|t)$'
  - ' (?:不|没|没有|无法|不能)/\w+ [^/]+/[vn]\w* [^/]+/(?:r|t|d|zg|p|c)$'

# To say a buyer's own clause back to them: what is dropped from it, and what it must then be.
lead_in: '(?i)^(?:(?:and|but|so|then|also|however|unfortunately|plus|now|sadly|honestly|first(?:ly| of all| off)?|second(?:ly)?|finally|although|though|yet|except|because|since|well|lastly|basically|(?:after|within|by|in less|on the (?:first|second)) (?:[\w-]+ ){1,5}?(?=(?:it|the|they) )|.*\b(?:is|find|found|believe|noticed|discovered|disappointed) that(?= (?:it|the|they) )|(?:the |my )?(?:\w+ )?(?:problem|issue|complaint|downside) (?:\w+ \w+ )?(?:is|was)(?: that)?|i (?:noticed|found|realized|discovered|think|feel like)(?: that)?)\b\W*|但是?|可(?![以能])是?|而且|并且|也|还|就是?|竟然|居然|结果|还有|然后|不过|.{0,4}原因是|感觉|觉得|主要是|发现|关键是?|这个|现在|另外)+'
cause: ' (?:because|since) |因为'
aside: '(?i)\b(?:really|just|absolutely|totally|completely|literally|actually|simply|extremely|super|definitely|basically|seriously|way(?= too)|very(?= very))\s|真的是?|实在是?|简直|根本|居然|竟然|特别|非常|超级'
trailing: '(?i)(?:\s*\(| -+ |; |: | (?:because|cause|since|which (?:is|was|means|makes|made|I|i)|so|but|if|as|even though|unless|making|causing|like (?:a|an|the)|and (?:i|we|you|now|then))\b).*|(?:\s+(?:and|or|though|too|either|as well|at all))+$|[了啊呀哦啦的]+$'
mendings:
  - ['^(?=no (?!good|way|thank|more|longer|problem|issue|big|doubt|matter|one|idea|wonder|go\b|bueno|joke|luck|use|deal|complaint|need|such|other|better|sir|fun|thing))(?=no(?: [a-z-]+){1,3}$)', 'there was ']
  - ['^there was(?= no .*[^su]s$)', 'there were']
  - ['\b(do|does|did|is|was|would|could|wo|ca)nt\b', '\1n''t']
  - ['\b(\w+) \1\b', '\1']
  - ['^(?=(?:\w+ly |also |only |never |still |no longer )?(?:does|did|is|was|has|won''t|will not|wouldn''t|would not|broke(?= (?:after|in|within|off|on|the first))|fell|came|stopped|quit|died|arrived|started|lasted|cracked|ripped|leaked|tore|keeps|kept|smells|tastes|feels|looks|leaves|left|makes|made my|takes|took|gets|covers|blocks|runs|falls|comes|breaks|leaks|slips|sheds|lacks|needs|seems|stops|turns|turned)(?:n''?t)? )', 'it ']
  - ['^(?=(?:too|(?:very )?(?:hard|difficult|impossible) to) |very \w+$)', 'you found it ']
  - ['^(?=(?:can''t|cannot|couldn''t|could not) (?:get|use|find|open|remove|hear|see) )', 'i ']
  - ['^(?:this thing|this one|this item|this product|this)(?= (?:is|was|has|does|did|\w+ed)\b)', 'it']
  - ['^its(?= (?:not|too|very|a|so) )', 'it''s']
  - ['^(?!(?:it|this|that|there|they|these|those|mine|one|both|all|some|what|he|she|nothing|everything|how|why|where|when|who|which|here|[a-z]+ing)\b)(?=[a-z]{3,} (?:is|are|was|were|broke|does|did|won''t)(?:n''t)? )', 'the ']
sentence: '^(?:(?:it''s|they''re|you found it) \w+ ?\w|(?:i|we|you) (?:can''t|cannot|couldn''t|could not|received|only (?:got|received)) \w+ \w|(?:it|they|these|there|mine|yours|(?:the|this|these|its|my|your|our|one of the|some of the)(?: [\w-]+){1,4}?) (?:\w+ly |also |only |never |still |no longer )?(?:is|are|was|were|ha[sd]|have|did|does|do|got|gets|broke|breaks?|came|comes?|fell|falls?|won|will|can|cannot|could|would|keeps?|kept|feels?|felt|looks?|tastes?|runs?|smells?|made|makes|takes|took|leaves|left|leaks?|slips?|sheds?|covers|blocks|lacks|needs|seems?|stops?|turns?|tore|quit|went|goes|go|stuck|sticks?|pulls?|pops?|bends?|bent|blew|wore|wears?|split|skips?|slides?|hangs?|digs?|drips?|jams?|loses?|lost|became|began|shuts?|cuts?|tears?|rips?|\w{3,}ed)(?:n''t|''t)?\b)'
# What looks like the subject of that sentence, and is none.
no_subject: '(?i)(?:the|this|these|its|my|your|our) (?:[\w-]+ ){0,3}?(?:how|why|what|where|when|who|which|if|i|we|you|it|they) (?:is|was|will|would|can|could|do|does|did|ha[sdv]e?|\w{3,}ed)|it (?:did|does|do|wo|would)(?: not|n''t) (?:get to|like|care|want|realize|notice|expect|see|find|love|enjoy|use|read|need|receive)\b'
unfit: '[\[“”"(*&/?$]|\s[A-Z][a-z]|\b(?:you(?! found it)|your|them|he|she|think|know|guess|maybe|bad|better|good|great|nice|fine|ok|okay|supposed|any time|neither|nor|shorter amount|easier|cheap\w* enough|cheaper|like some)\b|\b(?:the|an?|my|our|to|of|is|was|are|that|this|with|for|very|so|not|were|has|have|had|be|been|and|or|in|at|can|will|would|did|does|do|(?:is|was|do|does|did|wo)n''t|used|received|purchased|ordered|arrived|came|looks?|feels?|seems?|works|worked)$|^(?:it|they|there) (?:is|was|are|were) not the\b|还行|不错|可以|一般|你|我|他|人家|什么|怎么|啥|咋|京东|淘宝|问题|不知道|是否|这|那|说|上次|掏钱|东西|体验|感觉|质量|评论|[吗呢吧么]'
# Insults and verdicts, which are neither retold nor quoted.
rude: '\b(?:wish|suck\w*|crap\w*|junk|garbage|rubbish|trash|hideous|horribl\w|awful|terribl\w|disgusting|gross|stupid|dumb|wors[et]|ridiculous\w*|scam|rip.?off|damn\w*|darn\w*|hell|\w*shit\w*|fuck\w*|ass|butt|piss\w*|ugly|nasty|useless|pathetic|heart|mediocre|disappoint\w*|wast\w*|sad\w*|shame|joke|worth\w*|return\w*|threw|buy\w*|bought|recommend\w*|stars?|review\w*|money|china|chinese|lie[sd]?|fraud|toxic|decept\w*|pain|horrid|hate[ds]?)\b|可恶|呵|垃圾|辣鸡|恶心|骗|坑|傻|妈的|忽悠|后悔|差评|好评|无语|失望|死|屎|破[东玩]|别买|不要|无耻|黑心|欺诈|亏'
# A question, an aside or half a thought makes no quotation.
unquoted: '["“”?\[*]|^(?:how|why|what|who|which|when|while|if|as|to|or|that|with|for|like|in|on|at|from|than|unless|until|even|ha[ds]|have|before|after|be aware|looks like|a bad|far|you will|it''s probably|i didn''t realize|\w+ing|is it|do(?:es)? (?:any|it|you))\b|\b(?:the|an?|to|of|is|was|are|that|with|for|very|so|not|and|or|than|but)$|\b(?:amazon|maybe|might|guess|hop(?:e|ed|ing)|should|(?:n''t|not) (?:like|care for|want) (?:it|this|them)|bad (?:idea|product)|no good|not good)\b'
# Where a long quotation may end.
sequel: ' (?:and|because|since|so|but|which|when|that (?:I|i|we)|every time|almost every time) '
# A Chinese clause says what is wrong only with one of these; and how a clause says that something is absent.
complains: '[不没无未太很好超偏少差难慢大小坏断裂掉漏松卡响味旧脏破闪]|^有|严重|厉害|容易|[总老]是'
lacks: 'there (?:was|were|is|are) no '
# A point's name that denies something, and the words that a remark may deny it with.
denies: '\b(?:not|never|cannot)\b|n''t\b'
negation: '\b(?:not|no|never|nothing|cannot|without|barely|hardly|stop\w*|quit|fail\w*|unable|useless|lack\w*|zero|little|poor\w*|impossible|hard|missing)\b|n''t\b|\b(?:do|does|did|wo|ca|is|was|[wc]ould)nt\b'
acronyms: [USB, LED, LCD, TV, GPS, HDMI, PC, DVD, CD, AC, AA, AAA, SD]
second_person: {i am: you are, i was: you were, i'm: you're, i've: you've, i: you, my: your, me: you, mine: yours, myself: yourself, we: you, our: your, us: you}
