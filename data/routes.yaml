# Patterns whose matches the router sees as features, beside the words of data/questions/.
cues:
  summary:
    - how many|number of|\bcount|\btotal|volume|多少条|几条|多少个?(评论|评价|人评)|总共|一共|总数|条数|评[论价](数|量)|数量
    - average|\bavg|\bmean (rating|score)|distribution|breakdown|histogram|\bsplit\b|平均|均分|分布|各占|各有|几分|多少分
    - duplicat|dupe|missing|blank|empty|data quality|\bclean\b|\brows?\b|date range|dataset|\bstats\b|重复|缺失|空白|空的|数据质量|干净|时间范围|时间跨度|多少行|基本(情况|数据|统计)|概况|概览
    - (most|fewest) review|(best|top|highest|lowest|worst)[ -]rat|(rating|score)s? (over|by|per|trend)|per (month|week)|(评[论价]|评分|分数|星级|分)最(多|少|高|低)|(评分|星级|均分).{0,3}(走势|趋势|曲线)|每个?月|按月|每周
  sentiment:
    - sentim|positive|negative|\bmood|\bvibe|\btone\b|\bfeel|happ(y|ier)|unhappy|satisf|angry|upset|annoyed|grump|情感|情绪|正面|负面|正负|口碑|满意|态度|褒贬|语气|心情|印象
    - complain|prais|compl[ie]ment|going down well|verdict|好话|\blove|\bhate|\b(dis)?like\b|gripe|moan|\brave|\bthink\b|opinion|say(ing)? about|吐槽|抱怨|夸|骂|称赞|表扬|喜欢|嫌|怎么看|觉得|评价(怎么样|如何|咋样)|看法|认可
    - contradict|mismatch|(don.t|doesn.t|not) match|stars? but|but (gave|give|left|wrote|the text)|不一致|对不上|不符|矛盾|口是心非|星.{0,4}[但却]|[但却].{0,5}(五星|一星|好评)
  topics:
    - topic|theme|subject|keyword|key word|word ?cloud|cluster|\blda\b|bucket|categor|\bgroup (the|them|these|review|similar)|主题|话题|议题|关键词|词云|聚类|高频|词频|热词|归类|分类|分.?类|几类|几大类|几堆
    - talk(ing|ed)? about|discuss|(words?|phrases?|terms?) (that |keep |come|show|appear|do)|(common|frequent|recurring) (words|phrases|terms)|comes? up|mention|在聊|聊些?(什么|啥)|在说些?(什么|啥)|讨论|谈论|哪些词|出现.{0,3}最多|围绕|提得?最多
  competitor:
    - compet|rival|other brands?|the others|other guys|benchmark|stack up|head to head|side by side|竞品|竞争|对手|同行|友商|别家|别的牌子|其他(品牌|牌子|家)|另外.家|几家|三家|各家|对标
    - compar|\bvs\b|versus|against|better than|worse than|\bbeat|\bwins?\b|\blos(e|ing) to|ahead|behind|\bedge\b|differ(ence|s|\b)|which brand|who has|对比|比较一下|相比|比一|比比|比起|[和跟与].{1,10}比|哪个更|哪家|谁更|谁的|优势|劣势|差距|输给|不如|强在|区别|pk|哪个牌子|哪个品牌
    - name.*name
    - than (us|ours|we|our|them|theirs|name)|\bours\b|\btheirs\b|next door|compair|比(我们|咱|我家|他们|name)|隔壁|人家|同类|哪个好
  marketing:
    - \bcopy\b|headline|slogan|tagline|selling point|bullet|listing|\bads?\b|advert|caption|\bpost\b|blurb|promo|campaign|banner|product (description|title|page)|pitch|newsletter|tiktok|instagram|script for|文案|标题|卖点|广告|种草|小红书|抖音|详情页|宣传|推广|口号|话术|海报|主图|直播|朋友圈|笔记|营销
    - \brepl(y|ies)|\brespon(d|se)|answer (this|the|a|an)|apolog|回复|怎么回|回一下|回个|say back|回应|安抚|道歉
    - &writing '\bwrite|\bdraft|come up with|\bcraft|whip up|写|生成|想几|来几|拟|编'
  drivers:
    - cost(s|ing)? (us |me )?(the most )?(star|rating|point)|stars? (lost|does|do)|los(e|ing) (us )?(the most )?(star|point)|drag|hurt|pull(s|ing)? .{0,14}down|bring(s|ing)? .{0,14}down|\btank|impact|\bdriv|mark(s|ed)? us down|\bdock|win back|in the way|get to \d|stuck at|少给|扣在|功劳|拦路|冲到|上不去|卡在|影不影响|holding .{0,14}back|killing|扣分|扣星|掉分|丢分|丢星|拉低|拖累|后腿|影响.{0,4}(评分|分数|星|最大)|掉星|失分|伤分|最伤
    - fix first|priorit|fix (one|to)|what (should|do) (we|i) (fix|improve)|(raise|lift|boost|improve|bump) (our|the|my) (rating|score|star|average)|先(改|解决|修|抓|处理)|优先|最该|提[高升分]|涨分|拉上?回?来|整改
    - (why|reason|explain|behind|cause).{0,50}(rating|score|stars?|average|\d\.\d)|(rating|score|stars?).{0,40}(why|reason|explain)|(为什么|为啥|原因|怎么|咋).{0,12}(分|星)|(分|星).{0,14}(为什么|为啥|原因|怎么回事|因为|导致|造成)
  alerts:
    - alert|spike|anom[ao]l|sudden|surge|unusual|weird|red flag|emerging|\bnew (issue|problem|complaint)|\bbroke\b|(go|gone|went|going) wrong|blow(ing)? up|jump|uptick|flare|crop|popp|warning|abnormal|feels? off|out of the ordinary|不正常|预警|异常|突然|激增|猛增|暴增|飙|爆发|冒出|新问题|新出现|苗头|不对劲|出事|警报|告警|翻车|变多|扎堆|集中出现|反常|幺蛾子
    - safety|\bharm|injur|danger|\bfire|burn|allerg|recall|hazard|smok|shock|explod|got hurt|\bsick\b|身体|中毒|rash|安全|受伤|烫伤|起火|着火|漏电|过敏|隐患|召回|冒烟|异物|危险|爆炸|触电
    - batch|\blot\b|defect|lemon|批次|这批|哪批|某一?批|(颜色|规格|型号|款).{0,6}(出问题|有问题|毛病|故障)
    - recent|lately|this week|last (few|couple|week)|最近|这周|本周|这两天|这几天|近期|上周
  needs:
    - wish|request|\bwant|ask(ing|ed)? (us )?for|unmet|\bneeds?\b|suggest|would like|hop(e|ing)|begging|next (version|model|gen)|feature|\bmissing\b|\blacks?\b|希望|期望|期待|想要|需求|建议|诉求|下一代|新功能|加.{0,3}功能|缺.{0,3}功能|许愿|盼|呼声|新款|没被满足
    - use ?cases?|who (is |are |.s )?(us|buy|actually)|us(e|ing) (it|them|these|this) (for|at|in)|used for|occasion|scenario|situation|\bgifts?\b|buying (it|them) for|what kind of (people|customer)|场景|用途|谁在(用|买)|给谁|什么人|哪些人|人群|用来|拿来|在哪.?用|送人|送礼|自用|买来
  lifetime:
    - &lifetime 'how (long|soon|quickly|many (days|weeks|months|years)).{0,50}\b(die[sd]?|dying|fail(s|ed|ing)?|break(s|ing)?|broke|stop(s|ped|ping)? working|quits?|gives? out|burn(s|ing)? out)\b|how long (do|does|did|will) (it|they|this|these|(the )?name( (?!batter|charge)\w+)?)( \w+ly)? last|life ?span|time to failure|(多久|多长时间|几[年天]|几个月).{0,6}(坏|故障|出问题|报废)|使用寿命|寿命(多|有多|一般|怎)|能用(多久|几年)'
  full:
    - report|everything|\bfull\b|whole|complete|comprehensive|big picture|deep dive|all the anal|the works|executive|\bboss|\bceo|board|meeting|brief|health check|end to end|top to bottom|rundown|报告|全面|完整|全部|全套|整体|综合|汇报|老板|领导|总结|复盘|诊断|体检|全都|通盘|从头到尾|周报|月报|开会|都跑|所有分析
    - how (are|is) (we|things|business|it going|name) ?(doing|going)?|what should (i|we) (know|do)|insight|analy[sz]e|takeaway|take a look|make of|分析一?下|看看|怎么样|咋样|怎么办|下一步|有什么发现|生意|经营|行动|do next|sell more|卖得
  small_talk:
    - ^\W*(hi+|hello|hey+|yo|hiya|howdy|(good )?(morning|afternoon|evening|night)|thanks?|thx|ty|cheers|bye|goodbye|see (you|ya)|ok|okay|cool|great|nice|awesome|perfect|sup)\b.{0,30}$|who are you|what (can|do) you (do|help)|your name|how are you|are you (there|a |an |real|human)|what are you|^(你好|您好|嗨|哈[喽啰罗]|在吗|在不|早|晚安|[上中下]午好|晚上好|好的|收到|嗯|行).{0,10}$|谢谢|多谢|感谢|谢啦|谢了|辛苦|再见|拜拜|回头|下班|你是谁|你叫|你[能会都可].{0,4}(什么|啥|嘛)|介绍.{0,3}自己|你是(机器人|真人|干)
  out_of_scope:
    - weather|forecast|\brain|recipe for|\bcook|\bbake|dinner|flight|hotel|\btrip|visa|stock (price|market)|\bstocks|bitcoin|crypto|invest|mortgage|\btax|python|javascript|java\b|\bsql\b|\bcode|regex|docker|poem|haiku|story|joke|song|essay|homework|equation|translate|capital of|president|election|movie|novel|football|soccer|\bnba|world cup|workout|diet|doctor|headache|medicine|resume|cover letter|wedding|birthday|horoscope|\bnews|\bmy (cat|dog|car|laptop|phone|mom|wife|kid|landlord|knee|back|printer)|天气|下雨|菜谱|做法|怎么做.{0,4}[肉鱼菜汤饭]|机票|酒店|旅游|旅行|攻略|签证|股票|大盘|基金|比特币|房价|房贷|汇率|代码|编程|脚本|诗|故事|笑话|作文|论文|作业|方程|翻译|首都|历史|电影|电视剧|小说|球|减肥|健身|感冒|头疼|吃.{0,2}药|简历|请假|辞职|婚礼|生日|星座|新闻|高铁|考试|考研|孩子|我家
    - *writing

# These name an agent's work so plainly that the classifier is not asked.
outright:
  lifetime: *lifetime
  # The weekly brief. In "for the weekly report, how many…" it is only the occasion.
  full: '^(?!.*\b(how many|average|share|which)\b).*(?<!for the )(?<!for my )(?<!for our )(?<!in the )\b(weekly|week.s) (review )?(report|brief|digest|summary|recap|update)|^(?!.*(多少|几[条分星]|哪|率)).*周报(?![里中上要用])'
  marketing: '^\W*(please )?(write|draft|give|suggest)( me| us)? (an? |the |some )?(new |product |listing )*(title|bullets?|bullet points|description|reply)\W*$|(write|draft).{0,20}(reply|response) to .{0,40}(complain|review)|^(帮我|请)?[写拟起]一?[个条]?(商品)?(标题|回复)\W*$'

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
contradiction: *contradiction
change: *change
