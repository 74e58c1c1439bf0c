# The words of questions, as patterns for text in lower case and simplified characters.
# English words match whole. What no pattern, name or column accounts for is a subject, or is asked about.

# Written out before anything is read.
shorthand:
  '(are|is|was|were|do|does|did|has|have|had|would|could|should|wo|ca)nt': '\1n''t'
  '(what|who|how|there|that)s': '\1 is'
  'its(?= (?:too|not|so|very|a|an|really|the)\b)': "it's"
  'theyre': "they're"
  '(?:#|no\.|num|nr|qty)(?: of)?(?= (?:of )?(?:[1-5][ -]?(?:star|\*|★)|[a-z]))': number of
  'ppl|peeps': people
  'custs?': customers
  'revs|rvws?': reviews
  'dept(s?)': 'department\1'
  'prod(s?)': 'product\1'
  'yr(s?)': 'year\1'
  '(?:mo|mth)(s?)': 'month\1'
  'wk(s?)': 'week\1'
  'qtr(s?)': 'quarter\1'
  'w/o': without
  'w/': with
  'abt': about
  'b/w|btwn': between
  'excl\.?|ex\.?(?= [a-z])': excluding
  'neg': negative
  'pos': positive
  'diff': difference
  'plz|pls': please
  'wat|wht': what
  'hw': how
  'u': you
  '(\d\d?)(?=[到至]\d\d?月)': '\1月'
  'ytd|year to date': this year
  '(?:no|zero)(?= (?:helpful|useful|up) ?votes)': '0'
  'any(?= (?:helpful|useful|up) ?votes)': at least 1
  'rec(?:''?d)?': recommend
  'or (?:no|not|nah|what)(?=\W*$)': ''
  '^(?:in short|in general|bottom line|top line)(?=[,:])': ''
  ', say,?(?= (?:on|in|for|at|when|if)\b)': ''
  'predat(?:e[sd]?|ing)': are before
  '(?:f[ae]ll|falls|falling|c[ao]me) short of': are below
  'how old (?:is|are) (?:the|these|our|this) (?:reviews|data)': earliest review
  'how old (?:is|are)': age of
  '(?:older|earlier) than(?= (?:[a-z]+ )?20\d\d)': before
  '(?:newer|later|more recent) than(?= (?:[a-z]+ )?20\d\d)': after
  '(?:calendar(?: year)?|cy) ?(20\d\d)': '\1'
  '(products?|models?|items?|flavou?rs?) (?:with|that ha(?:ve|s)) (?:the word )?["“]?([^"“”]{2,30}?)["”]? in (?:the|their|its) (?:name|title)s?': '\2 \1'
  '(?:按照?)?(?:(?:商品|产品)?(?:名字|名称|标题)|[商产]品名)[里中]?(?:带有?|含有?|包含|有)': ''
  '(?<=[了有共盖及含括])几(?=[个款种](?:品牌|牌子|商品|产品|型号|色号|规格)[呢啊呀]?\W*$)': 多少
  # After "how do they", it is the verb.
  '(how (?:\w+ )?(?:do|does|did|would) .{1,50})(?<!star)(?<!review)(?<!complaint)(?<!return)(?<!tive)(?<!the)(?<!recommend)(?<!tion) rate(?! (?:of|for|compare|change|trend|vary|differ|go|look|move))': '\1 score'
  '(?:did|do|are|were) (?:more|less|fewer) than half of': what share of
  '(?:most|best)[ -](?:liked|loved)(?=\W*$| (?:brand|product|flavou?r|model))': best rated
  'least[ -](?:liked|loved)(?=\W*$| (?:brand|product|flavou?r|model))': worst rated
  'neither ([1-5])(?: stars?)? nor': 'not \1 or'
  # Only the day itself has a date: a sale's weeks differ by shop and year.
  '双(?:十一|11)[当那]天': 11月11日
  '双(?:十二|12)[当那]天': 12月12日
  '618[当那]天': 6月18日
  '情人节[当那]天': 2月14日
  '(?<=\d[日号月年])[当那][天日月年]': ''
  '(?<=\d[日号月])(?:[这那][\d两三四五六七八九十几]+(?:天|个月)|[(（,，]?包?含(?:当[天日月]|首尾|两端)[)）]?)': ''
  'up to and including': until
  '((?:截[至止]|到)[\d今去年]*[年月])[底末]': '\1'
  'christmas day': December 25
  '(?:情人节|春节|七夕|国庆节?|618|双十[一二]|双1[12])(?:那一?周|期间)?(?=[(（]\d)': ''
  'any good': good
  '[买用]过的(?:人|买家|用户)': 买家
  # A correction is a follow-up.
  '^(?:(?:sorry|oops|whoops|no|wait|actually|my bad|my mistake|scratch that)\W+)*(?:i meant(?: to say)?|i mean(?!,)|make (?:that|it)(?! an? )|(?:switch|change) (?:that |it )?to|that should be|(?:redo|rerun|(?:do|run) (?:that|it)(?: again)?)(?: that| it)? (?:for|with))': what about
  '^(?:(?:sorry|oops|whoops|actually),? )?(?:try |use )?((?:(?!what|how|which|who)\S+ ){1,4})instead(?=\W*$)': 'what about \1'
  '^(?:(?:不对|抱歉|不好意思|[说搞打]错了|哦)\W*)*(?:我(?:想?[说问指要]的是|是[说想]问?)|应该是|[改换][成为]|改看)': 换成
  '(?:再|重新)(?:(?:[算查看跑]|统计)一?[遍次下]?|来一遍)(?=\W*$)': ''
# Who is asking, why, and what to do with the answer: see asking/framing.py. Each form is tried once.
framing:
  # Finance needs…, Priya is asking…
  - >-
    (?x) (?:^|[,.:;]\s) (?P<frame>
    (?P<who>(?:(?!(?:how|what|which|who|why|do|does|did|is|are|will|can|any\w*|many|most|number|share|count|reviews?|that|say|i|we)\b)[a-z&'-]+\s){1,5}?)
    (?:(?:is|are|was|were|has|have|keeps?|just|also|still|often|getting|been)\s)*
    (?:(?:ask(?:s|ed|ing)?(?:\s(?:me|us))?|wonder(?:s|ed|ing)?|curious|(?:want(?:s|ed)?|needs?|would\slike)\sto\s(?:know|see|check|confirm|understand|find\sout))
    (?=[:,]|\s(?:how|what|which|who|why|when|whether|if|the|our)\b)[:,]?
    |(?<!buyers\s)(?<!customers\s)(?<!people\s)(?<!users\s)(?<!reviewers\s)(?<!shoppers\s)
    (?:want(?:s|ed)?(?:\sto\sknow)?|need(?:s|ed)?(?:\sto\sknow)?|would\slike|request(?:s|ed)|looking\sfor|ask(?:s|ed|ing)?\s(?:me\s|us\s)?(?:for|to\s(?:pull|get|find|check)))
    (?=\s[^,.:;?]*\b(?:count|number|volume|total|share|percent\w*|proportion|rate|average|mean|median|rating|score|complaints|praise|quotes|trend|breakdown|ranking)s?\b(?!:))))
  # 领导问…, 客服主管想知道…
  - >-
    (?x) (?:^|[,:。]) (?P<frame>
    (?P<who>(?:(?!多少|[几哪谁说请询疑]|什么|怎么|有没有|有人|评[论价]|提到|[我想]问)[a-z一-鿿]){2,9}?)
    (?:老是?|总是?|经常|一直|[在刚又都来想])*
    (?:问(?![题了过的卷]|客服|[卖商]家)(?:我们?|[到起]|一?下)?|(?:想|需?要)(?:知道|了解|确认|看看?)(?!的)(?:一?下)?|[让叫]我(?:[查算看拉]|统计|整理)(?:一?下)?)
    [,:]?)(?=.{4})
  - '^(?P<frame>(?P<who>[a-z一-鿿]{2,10}?)上?(?:要用|要的|要交|要讲|急用|急要|等着要)[,:])'
  - '(?:^|[,:])(?P<frame>(?:麻烦你?|请|帮我|帮忙)*(?:整理|汇总|梳理|盘点|罗列|核对|确认)一?下)(?=[^,。?]{4})'
  - '.{4}(?P<frame>[,。](?:(?:麻烦你?|请|帮我|帮忙|辛苦)+(?:[算查看拉]|统计|整理|确认)(?:一?下|出来)?[吧呗]?|谢谢|谢了))\W*$'
  - '.{8}[,.?](?P<frame> (?:(?:can|could|would) you (?:please )?(?:pull|get|check|find|run|look|work|dig)(?: me)?(?: that| it| this| those)?(?: up| out)?(?: for (?:me|us|her|him|them))?|thanks|thank you)\W*)$'
  # After a whole question, these only ask it again.
  - '^(?:is|are|do|does|will|can) .{6,}[,.?](?P<frame> (?:(?:is|are|do|does|will|can) (?:it|they)|what do (?:the )?(?:reviews|reviewers|buyers|customers|people) say)\W*)$'
  - '(?:(.)[不没]\1|吗|是否).*?(?P<frame>[,?。](?:评[论价][里中]?|买家们?|用户|大家)[都是]*怎么(?:说|看|评价)的?)\W*$'
whether: 'if|whether'
# A clause with one of these holds the subject.
wondering: '^(?:is|are|does|will)|whether|是否|([一-鿿])不\1'
# A rare word that is one slip away from one of these is taken for it.
key_words: >-
  many what which most least worst best star stars month year brand brands review reviews rating ratings rated average percent percentage
  number count share highest lowest complain complaints complaining mention mentions mentioning product products compare compared between
  excluding except without negative positive people customers recommend about since before after quotes

# Who answers.
sentiment: 'sentiments?|tone|mood|情感|情绪|正面|负面|正负'
trouble: 'safety|harm\w*|danger\w*|hazards?|alerts?|spik\w+|anomal\w+|unusual|sudden\w*|new|emerging|red flags?|batch\w*|安全|weird|隐患|危险|预警|异常|突然|暴增|激增|新状况|新问题|冒出|批次?'
# As a whole subject, these are the reports of harm.
harm: '(?:(?:potential|possible|serious|product|reports? of|signs? of) )?(?:(?:health and )?safety|(?:un)?safe(?: to use)?|harm(?:ed|ful)?|danger(?:s|ous)?|hazard(?:s|ous)?|(?:(?:been|being|got|get|getting) )?(?:hurt|injured)|injur(?:y|ies))(?: (?:issue|problem|concern|hazard|risk|incident|report|complaint)s?)*(?: reported)?|(?:存在|涉及)?(?:不?安全性?|人身安全|危险|隐患|受伤|人身伤害)(?:方面|相关)?的?(?:问题|隐患|风险|事故|投诉)?'
# Whether a fix has worked, and the words of such a question that do not name the point.
after_fix: '^(?!.*(?:how many|should|would|\bif\b|多少|应?该))(?:.*\b(?:the|our|that|my|any|which) (?:\S+ ){0,5}fix(?:es)?\b.{0,40}\b(?:work|help|effect|difference|pa(?:y|id) off|h[eo]ld|succe|reduc)\w*|.*(?:since|after) (?:we fixed|(?:the|our) (?:\S+ ){0,4}fix)|(?:is|are|was|has|have) .{1,50} fixed(?: now| yet)?\W*$|.*(?:整改|(?:改进|改良|改版|修复)(?:[之以]?后|了)).{0,14}(?:效果|有用|有效|见效|好转|改善|少了|减少|好了|下降|怎么样))'
around_fix: 'fix(?:e[sd])?|(?:work|help|effect|succe|reduc|improv|dropp?)\w*|difference|made?|make|pa(?:y|id) off|h[eo]ld|f[ae]ll(?:en)?|gone|down|since|after|now|yet|(?:整改|改进|改良|改版|修复)(?:[之以]?后)?|有?效果|有用|有效|见效|好转|改善|减?少了?|好了|下降|有?没有?'
pieces:
  reply: 'repl(?:y|ies)|respon(?:d|se)|apolog\w+|回复|怎么回|回应|道歉'
  title: 'titles?|标题'
  bullet: 'bullets?|五点'
  description: 'description|详情'
  key_points: 'selling points?|卖点'
  feature_copy: 'headlines?|slogans?|taglines?|口号|广告语'
around_complaint: 'write|draft|an?|to|the|polite|short|repl(?:y|ies)|respon(?:d|se)|apolog\w+|complaints?|reviews?|customers?|buyers?|who|帮我|[写拟]一?[个条段]?|怎么|如何|回复|回应|道歉|针对|话术|的?(?:差评|评[论价]|买家|投诉)'
channels: {amazon: 'amazon|亚马逊', google: 'google|谷歌', taobao: 'taobao|淘宝', tmall: 'tmall|天猫', jd: 'jd|京东', douyin: 'douyin|抖音', xiaohongshu: 'xiaohongshu|小红书'}

# What to measure. The first that matches wins, and all are taken out of the question.
measures:
  quotes: 'quot(?:es?|ations?)|verbatims?|examples?|samples?|excerpts?|in their own words|(?:show|give|pull|(?<!the )list|read|find|see)(?: up)?(?: me)?(?: (?:some|a few|a couple of|several|the|\d+|three|five))?(?=(?: [^ ]+){0,6} (?:reviews|comments)\b)(?!.*\b(?:how many|number|count|average|share|by|per|trend|complaints|report)\b)|原话|原文|原评|例子|举例|举几?个|引用|摘录|[看找来给列挑摘贴调翻拿发抽选]我?看?(?:出来?)?(?:几|一些|[两三五\d]+)[条个句]'
  median: 'median|中位数'
  share: '(?:what |which )?(?:share of voice|share|percent(?:age)?|proportion|fraction|portion|pct|ratio|%)|rate(?! (?:it|them|the|us|higher|lower)\b)(?<!they rate)(?<!buyers rate)(?<!people rate)(?<!customers rate)|how (?:common|often)|(?<!市场)份额|占比|比例|比重|百分比|百分之[多几]少?|占了?(?:多少|几成)|几成|(?<=[评星诉及])率|(?<=\s)率|占'
  sum: '(?:total(?: number of)?|sum of|how many)(?= (?:helpful |useful |up)?votes| positive feedback)|总(?=点赞|有用)'
  mean: 'avg|averag(?:e[sd]?|ing)|mean|平均|均分|均值'
  distinct: 'how many (?:different |distinct |unique )?(?=brands|products|flavou?rs|models|variants|shades|departments|classes|skus|items)|number of (?:different |distinct |unique )?(?=brands|products|flavou?rs)|(?:多少|几)[个款种](?:不同的?)?(?=品牌|牌子|商品|产品|型号|色号|规格|省|地区|空调|口红)'
  count: 'how many|number of|(?<=the )number(?=\W*$)|tally|total(?=(?: [^ ]+){0,3} reviews)|(?<=reviews )total|声量|(?:base|sample) size|(?<!only )(?<!just )counts?|volume|(?:is|are|was|were) there any|(?:does|do|did|has|have|is) any(?:one|body)?|any(?:one|body)|any|多少[条个人位]|(?<![分级][是有为])(?<![分级收要花费])多少(?![钱分星岁])|几[条个](?!月)|几人|条数|样本量|数量|总数|总量|评[论价][数量]|(?<=[评星])[数量]|有没有人?|是否有人?|有人|有无|多不多|多吗'
rated: 'ratings?|rated|rates?|scores?d?|scoring|stars?|评分|星级|分数|得分|打分|[几多]少?颗?[分星]|口碑(?=最|更)|(?<=均)[分星]|分(?=最|更|是)'
complaints: 'complain\w*|complaints?|problems?|issues?|gripes?|dislikes?d?|hates?d?|pain points?|criticis\w+|unhappy|negatives|cons|downsides?|weakness(?:es)?|wrong|annoy\w*|upset|frustrat\w+|bothers?|not like|don''t like|抱怨|吐槽|投诉|不满意?|缺点|槽点|问题|毛病|骂|嫌|短板|痛点|不足|不喜欢'
praise: 'prais\w+|loves?d?|(?<!taste )(?<!tastes )(?<!look )(?<!looks )(?<!feel )(?<!feels )(?<!smell )(?<!smells )likes?d?(?! the listing)|positives|pros|strengths?|compliments?|raves?|appreciates?|enjoys?|happy with|夸奖?|称赞|表扬|喜欢|优点|亮点|满意|(?<!认不)认可|好在'
why: 'why|(?:driv\w+|behind|caus\w+)(?= (?:the |our |all the )?(?:[1-5]|one|two|three|four|five)[ -]stars? (?:reviews|ratings))|how come|reasons?|what happened|what''s (?:behind|driving (?:that|it|them|those))|因为(?:啥|什么)|为什么|为啥|原因|怎么回事|咋回事'
highest: 'highest|higher|best|better|top(?:ped|s)?(?: the list)?|most|more|largest|biggest|greatest|strongest|busiest|peak(?:ed)?|happiest|happier|leads?|最[高多好大]|最集中|top ?1(?!\d)|更[高多好]|比较[高多好]|第一|领先|峰值|高峰|(?<=[谁个家边])[高多好]|(?:[高多好]|(?<!多)大)(?:一?[些点])?(?=\W*$)'
lowest: 'lowest|lower|worst|worse|least|fewest|fewer|less|smallest|bottom|poorest|weakest|unhappiest|harshest|最[低少差小]|更[低少差]|比较[低少差]|垫底|倒数第一|(?<=[谁个家边])[低少差]|[低少](?:一?[些点])?(?=\W*$)'
ranked: 'rank(?:ed|ing|s)?|排名|排行|排个?序|排一下'
compared: 'compar\w+|vs\.?|versus|against|differ\w*|gap|(?<!other )than|stack up|对比|相比|比较|比比|比一比|比起来?|区别|不同|差别|差异|差距|比(?![例重较])|pk'
difference: 'by how much|how (?:much|many) (?:more|higher|lower|better|worse|fewer)|(?:difference|gap) (?:in|of)|(?:rating|score) (?:difference|gap)|[高低多少差]了?(?:多少|几)'
trend: 'trend\w*|over time|over the years|chang(?:ed|ing)|evolved?|moved?|developed|going (?:up|down)|gone (?:up|down)|getting(?: better| worse)?|improv(?:ed|ing)|走势|趋势|变化|曲线|上升|下降|变好|变差'
# Of a figure, these ask how it changed. Of anything else they are a subject: "the connection drops".
change: '(?:go|goes|went|gone) (?:up|down)|ris(?:e|en|ing)|rose|f[ae]ll(?:en|ing)?|drop(?:ped|ping)?|(?:in|de)creas\w+|declin\w+|improve[sd]?|chang(?:e|ed)|gr[eo]wn?|(?:get|got) (?:better|worse)|slip(?:ped)?|上[升涨]|下[降滑跌]|提[高升]|降低|增[加长]|减少|变[化好差多少高低]|[涨降跌升](?=[了没])'
distribution: 'distribution|breakdown|histogram|split|分布|各有|各占'
first: 'earliest|oldest(?= review\b)|first(?=(?: [^ ]+){0,2} review\b)|最早|第一条'
last: '(?:latest|newest|most recent|last)(?= review\b)|最新一?条?|最晚|最后一条'
recommend: &recommend 'recommend\w*|推荐'

# Columns of yes and no: their cells, what their headers add to the word, and their other names.
affirmed: 'true|yes|y|1(?:\.0)?|是|有'
denied: 'false|no|n|0(?:\.0)?|否|无'
around_flag: '^(?:is |has |是否有?|有无)| (?:purchase|buyer|ind|flag)$'
flags: [*recommend, 'verified(?: purchases?)?|已?验证(?:购买)?', '(?:photo|picture|image)s?|[带有晒]图片?']
lacking: '\w+n''t(?: have| from)?|not(?: from)?|non|no|never|without|没有?|[未不非无]|不[是带]'
by: 'by|per|按|是否'

# The review itself, and what loading adds for its own use.
not_offered: [id, text, title, language, flag, file, variant_source, latest_export]

# Units of time and kinds of column. A column also goes by the words of its own header.
units:
  month: 'months?|monthly|月度|个?月份?'
  year: 'years?|yearly|annual(?:ly)?|年度|一?年份?'
  quarter: 'quarters?|quarterly|个?季度'
  week: 'weeks?|weekly|一?周|星期'
  day: 'days?|daily|date|一?天|日期?'
columns:
  brand: 'brands?|makers?|manufacturers?|compan(?:y|ies)|品牌|牌子|厂家|(?<=[哪各每])家'
  product: 'products?|flavou?rs?|models?|items?|skus?|listings?|asins?|商品|产品|单品|型号|机型|(?<=[哪各每])一?款|(?<=哪[两三四五几\d])款'
  variant: 'variants?|shades?|colou?rs?|styles?|规格|色号|颜色|款式'
  rating: 'star levels?|(?:star )?ratings?|stars|星级'
headers:
  'age|年龄': 'ages?|aged|years?[ -]olds?|y/?o|older|younger|年龄|岁'
  'location|region|province|state|country|city|地区|省|城市|属地|国家': 'locations?|regions?|provinces?|states?|countr(?:y|ies)|cit(?:y|ies)|地区|省份?|地域|城市|属地'
  'helpful|useful|feedback count|votes?|点赞|有用|赞同': '(?:helpful|useful)(?:ness)?(?: votes?)?|positive feedback(?: counts?)?|(?:up)?votes?|点赞数?|有用数'
grouping: 'by|per|each|every|across|between|among|top|bottom|rank|compare|什么|各个?|每个?|按照?|分|不同|逐|几|前\S{1,2}'

# Conditions.
best: 'full marks|perfect (?:score|rating)s?|满分'
bad: '(?:bad|negative|poor|low[- ]rated|low[- ]star|low(?= ratings)|critical)(?=(?: (?!feedback)[^ ?,]+){0,3}? (?:reviews?|ratings?|ones)\b| share| rate)|(?:(?<=are )|(?<=are not ))(?:bad|negative)|(?:(?<=% )|(?<=percent )|(?<=share )|(?<=pct )|(?<=many ))(?:bad|negative)|(?:bad|negative)(?= ?%| percent| count)|(?<=were )(?:bad|negative)|bottom[- ](?:2|two)[- ]box|差评|低分|低星'
middling: '(?:neutral|middling)(?= reviews?)|中评'
good: '(?:good|positive|high[- ]rated|high(?= ratings)|favou?rable)(?=(?: (?!feedback)[^ ?,]+){0,3}? (?:reviews?|ratings?|ones)\b| share| rate)|(?<=are )(?:good|positive)|(?:(?<=% )|(?<=percent )|(?<=share )|(?<=pct )|(?<=many ))positive|positive(?= ?%| percent| count)|(?<=were )(?:good|positive)|top[- ](?:2|two)[- ]box|好评|高分'
excluding: 'exclud\w+|except(?: for)?|other than|apart from|aside from|besides|without|ignor\w+|leav\w+ out|(?:not|don''t) (?:count|includ)\w*|outside(?: of)?|minus|but not|anything but|sans|bar|(?:drop|remov|skip|omit)(?:e|[pt]?ing)?|take out|(?:do|does|did|are|is|were|was)(?:n''t| not)|not|non|除了|除去|除掉|除开|去掉|剔除|排除|不含|不包[括含]|不算|不看|不是|没有?[给打到]|不给|非|除'
all_but: '(?:every\w*|any\w*|all)(?: [a-z]+){0,2} but(?: the)? '
excluded: '以外|之外|除外|不算|外|剔[掉除]|去掉|排除|拿掉|aside|excluded|removed|(?:taken |left )?out'
denial: '\w+n''t|not|non|never|没有?|未|不'
narrowing: 'only|just|among|but|只|仅|限'
over: 'over|above|more than|greater than|higher than|older than|>|大于|高于|超过|多于'
under: 'under|below|less than|fewer than|lower than|younger than|<|小于|低于|不到|不足|少于|未满'
min: 'at least|minimum(?: of)?|min\.?|no (?:less|fewer) than|>=|≥|至少有?|不低于|不少于|大于等于'
max: 'at most|up to|no more than|<=|≤|至多|不超过|不高于|小于等于'
min_after: '\+|plus|(?:or|and) (?:more|above|over|up|higher|better|older)|[及或]?以上'
max_after: '(?:or|and) (?:less|fewer|below|under|lower|worse|younger)|[及或]以下|以内'
under_after: '以下'

# What follows one of these is the subject. After the first kind it may be a name.
mentions: 'mention(?:s|ed|ing)?|talk(?:s|ed|ing)? about|bring(?:s|ing)? up|brought up|refer(?:s|ring)? to|referenc(?:e|es|ing)|contain(?:s|ing)?|discuss(?:es|ing)?|(?:use|with) the (?:word|phrase)|提到|提及|提[过了起]|谈到|聊到|说到|涉及|包含|含有|带有'
says: '(?:say|says|said|saying|think|thinks|feel|feels|complain\w*|rave\w*)(?: (?:about|of|that))?|telling|(?<=reviews )where|(?<=asking me )if|report(?:s|ed|ing)?|claim(?:s|ing)?|describ\w+|call(?:s|ed)?|f(?:i|ou)nd|notic\w+|not(?:e|ed|ing)|experienc\w+|prais\w+|(?<!worried )(?<!curious )(?<!asking )about(?! to )|regarding|(?=(?:would|will|won''t|wouldn''t) (?:not |never )?(?:buy|order|purchase) (?:\w+ )?again)|(?<![不还会再])(?=[不还]?[会想]?再(?:次购|购)?买)|(?<![来比么])说|反映|反馈|觉得|认为|抱怨|吐槽|投诉|夸|称赞|表扬|嫌|遇到|表示|关于|有关'
# Other names for whole aspects.
aspects:
  delivery: 'shipping|快递|配送'
  service: 'service|support|服务|售后服务'
  price: 'prices|pricing|cost|value|value for money|价钱|性价比'
  taste: 'flavou?r'
  fit: 'sizing'
  noise: 'noise level|噪声'
  installation: '安装服务'

# Kinds of word that colour a question.
hints:
  figure_wanted: '^\W*(?:how (?:much|many)|when|did)|多少钱|花了?多少'
  what: 'what|which|top|main|biggest|什么|啥|哪些|主要|哪'
  which: 'which|who|what(?= \w+ (?:has|had|gets?|got|is))|哪|谁'
  question: 'how|is|are|do|does|did|can|will|who|write|give|tell|show|run|make|怎么样|如何|咋样|吗|写|分析|看'
  # This "you" is any buyer.
  usage: '^(?:can|could) you (?:use|wear|wash|charge|plug|carry|take|bring|freeze|microwave|install|mount|pair|connect) (?:it|this|them|these)(?= (?:in|into|on|with|without|at|while|when|under\w*|overseas|abroad|outdoors|outside)\b)'
  that_share: '(?:that|this|it|those|^\W*(?:and|now)|^),? ?as an? (?:share|percent(?:age)?|proportion|fraction|%) of|what (?:share|percent(?:age)?|proportion|fraction|%) of .{1,60} is that(?=\W*$)|^(?:那?这些?|那)占'
  bare_who: '^(?!.*(?:brand|品牌|牌子)).*(?:who|谁)'
  yes_or_no: '^(?:is|are|do|does|did|will|would|can(?! you)|enough)|吗|会不会|能不能|够不够|值不值|容不容易|适不适合'
  pointing: '^(?:will|would|do|does|can) (?:these|this)|^can i \w+ (?:these|this|them|it)(?= (?:to|in|on|with|for)\b)|(?:these|this)(?= (?:be|work|fit|ok)|\W*$)|这[个款]'
  personal: 'my|i(?! \w+ (?:these|this|them|it) (?:to|in|on|with|for)\b)|我'
  judged: 'best|worst|better|worse|最好|最差|更好|更差'
  amount: 'most|fewest|least|more|fewer|busiest|peak|volume|reviewed|reviews|最多|最少|更多|更少|多|高峰|峰值'
  reviews: 'reviews|评[论价]'
  object: 'reviews?|reviewed|评论|评价'
  anyone: 'any(?:one|body)?|who (?:says?|said|mention\w*|complain\w*|reports?)|谁(?:说|提到|反映)|(?:people|buyers|customers|reviewers|users) \w+ed|有没有|有人|多少人'
  writing: 'write|draft|craft|come up with|reply|respond|写(?![了的过])|生成|拟|回复|想几'
  follow_up: '^\W*(?:(?:ok|okay|so|but)\W+)?(?:and|what about|how about|same|now|narrow|filter|limit|restrict|(?:break|split|cut) (?:that|it)|only|just|excluding|without|compared (?:to|with)|versus|vs|as an?)\b|^\W*(?:那么?(?!个|些)|还有|换成|只看|再看|同口径|同样|其中|[和跟与].*比\S{0,2}\W*$)|呢\W*$'
  pronoun: 'it|its|they|their|them|there(?=\W*$)|它们?|他们|她们|这家|他家'
  earlier: '(?:year|month|quarter) (?:before|earlier)|(?:previous|prior) (?:year|month|quarter)|前一个?[年月]|上一年'
  later: '(?:year|month|quarter) (?:after|later)|following (?:year|month|quarter)|后一个?[年月]|下一年'
  private: '(?:phone|mobile|cell) numbers|(?:e-?mail|home|postal|shipping) addresses|e-?mails (?:of|for)|contact (?:details|info\w*)|(?:real|full) names|(?:their|(?:buyer|customer|reviewer)(?:''s|s'')?) (?:e-?mails|names|address(?:es)?|phone number)|手机号|电话号码|联系方式|微信号|身份证|真实姓名|(?:收货|家庭)地址|(?:买家|用户|顾客|客户|他们)的(?:电话|姓名|名字|地址|邮箱|微信)'
  foretelling: 'ceo|stock price|forecast|predict|tomorrow|next (?:year|month|quarter)|股价|预测|明年|下个?月'
  business: '(?<!after-)(?<!after )sales(?! ?(?:rep|staff|team|pitch|copy|person|people))|(?:did|do) (?:we|\w+) sell|(?:were|was|we) sold|revenue|profits?|margins?|market share|units|inventory|in stock|conversion|return rate|spen[dt] on|(?:ad|marketing) (?:spend|budget)|(?:pa(?:y|id)|costs?) (?:for|of) (?:our |the )?(?:ads|advertising|marketing)|click[ -]?(?:through|rate)|per click|cpc|(?:i|we|to) bid|出价|(?:广告|投放|推广|直通车|直播).{0,6}(?:花|费用|订单)|点击率|订单量|salar(?:y|ies)|employees|广告费|投放费|预算是?多少|roi|gmv|acos|销量|销售额|营收|利润|毛利|市场份额|市占率|库存|转化率|退货率|复购率|成本|卖了多少'

# Filler word by word, and a subject as a whole: 不会再买.
plain_verb: 'see[ -]through|(?:com|go|giv)(?:e?s?|ing) (?:off|out)(?! of)|(?:[不没别再还]|[不还][会想能要敢]|值得|推荐)再?(?:次?购?买|来|用|要)'

# Trimmed from the ends of a subject.
before_subject: '[一-鿿]{1,4}(?:久了|的时候|的话)(?=会|容易)|it''s|they''re|that''s|that|the|our|my|items?|products?|actually|really|their|a|an|it|its|they|this|these|is|are|was|were|be|being|about|of|any|or|and|in|for|with|do|does|did|how|what|(?:long|well|much) (?:do|does|did|is|are|will)|on|both|can|will|there|i|you|people|having|had|has|have|过|了|到|的|已经|是否|是不是|是|会不会|有没有|请问|这款?|它|大家|买家|用户|自己|买来|用来'
after_subject: '(?:among|from) (?:buyers|customers|shoppers|users|reviewers)|in|for|on|of|at|the|their|a|an|and|or|with|from|by|all|is|are|it|reviews?|so far|according to \w+|problems?|issues?|complaints?|的|了|吗|呢|啊|么|有|是|在|都|评[论价]|买家|用户|问题|情况|方面|一共|总共|大概|怎么?样|咋样|如何|多少|[里中不]'

# A clause that opens so, and asks nothing, only gives the background.
aside: '^\W*(?:i(?:''m|''ve|''d)?|we(?:''re|''ve)?|my|our|those|that''s|this is|need|for the|我们?|咱们?|准备|打算|为了|老板|领导|下周|明天)'
# A word in this place selects reviews: "with photos", "verified buyers", 带图的.
before_condition: 'with|without|from|by|among|in|for|who|that|which|are|were|带|有|含|没'
after_condition: '(?:[^ ]+ )?(?:reviews?|reviewers?|buyers?|customers?|users?|people|purchases?|ones)|的|率|评论|评价|买家|用户'

# A label that is also an ordinary word counts only in these places.
before_label: '(?:for|in|of|on|about|among|and|or|vs\.?|versus|than|excluding|except|are|do|does)(?: the)?'
before_noun: 'the|an?|this|our|per|for|of|on|about|among|and|or|vs\.?|versus|than|excluding|except|average|avg|mean'
after_label: 'reviews?|reviewers|buyers|customers|shoppers|ratings?|complaints|department|class|division|category'
measure_word: '[平度天元块米岁]'
used_in: '(?:work|works|use (?:it|this|them|these)|used|(?:take|bring) (?:it|this|them|these)|trip|travel) (?:in|to)(?: the)?'
# The segmenter cuts a name that it does not know, and its first half passes for filler.
split_name: '[大小][一-鿿](?:怎么?样|咋样|如何|呢|的)'
starred_reviews: 'stars? (?:\S+ )?(?:reviews?|reviewers|comments|feedback)|(?:bad|negative|good|positive|neutral) (?:\S+ )?reviews|[星分]的?评[论价]|[好中差]评(?!率)'

# Left unread, these narrow the scope: see asking/misfits.py.
occasions: 'christmas|xmas|black friday|cyber monday|prime day|thanksgiving|easter|holidays?|lockdown|pandemic|summer|winter|spring|autumn|weekends?|yesterday|双十[一二]?|双1[12]|618|大促|活动|春节|过年|国庆|七夕|情人节|圣诞节?|疫情|[春夏秋冬][天季]|[年月][初底末]|[上中下]旬|暑假|周末|昨天'
part_of_period: 'end|start|beginning|middle|mid|early|late|half|ago|period|[初底末前没]|[当那][天日月年周]|那段'
adjectives: 'new|old|low|high|long|big|small|[新老旧贵长短]'
described: ' (?:\S+ )?(?:reviews?|ratings?|reviewers|buyers|customers|users|products?|models?)|的|用户|买家|顾客|客户|款|品|评[论价]'
the_others: '(?:the|all) (?:others|rest)|other brands|everyone else|competitors?|rivals?|其[他它余]|别的|竞品'
# What the figure is wanted for, and when, selects nothing.
purpose: '^for (?:the|my|our) [^,:?]*(?=[,:])|要用|复盘|汇报|开会'
own_time: '(?<!for )(?<!from )(?<!on )(?<!of )(?<!at )(?<!about )this week(?!'')|[本这]周(?=要|开会|汇报)'

# What stands before these is the part of a share, and not the whole.
making_up: 'account(?:s|ed)? for|(?:makes?|made) up|represent(?:s|ed)?|contribut(?:es?|ed)|constitutes?'

# The word before one of these says whose reviews are meant.
owners: 'buyers|owners|users|customers|shoppers|reviewers|的?(?:用户|买家|顾客|客户)|品牌|牌'

# What one query cannot work out, or not with what else it was told: see asking/misfits.py.
misfits:
  beyond: 'ratio (?:of|between) .{1,30} (?:to|and) [^?]{1,20}|(?:second|third|2nd|3rd)[ -](?:best|worst|highest|lowest|most|largest|biggest)|which review|(?:oldest|youngest) (?:reviewer|buyer|customer|shopper|user|person)s?|年[龄纪]最[大小]|(?:most helpful|longest|shortest) reviews?|nps|net promoter|连续几个?[月周天]|correlat\w+|standard deviation|variance|percentile|times (?:as|more)|day of (?:the )?week|(?:倒数)?第[二三四五2-5][高低多少好差大名]|哪一?条|[几多]少?倍|相关性|标准差|方差|星期几|周几|既.{1,12}又'
  ordinal: '(?:(?<=the )|(?<=our )|(?<=is )|(?<=s at )|(?<=ranks )|(?<=ranked ))(?:number|no\.?|#) ?(?:two|three|four|five|[2-9])(?!\d|[ -]?(?:stars?|\*|★))|(?:second|third|fourth|fifth|2nd|3rd|[4-9]th)(?:[ -]place| by| from (?:the )?(?:top|bottom))|runner[ -]up|排[名在]?(?:倒数)?第[二三四五六七八九十2-9]'
  two_subjects: '.+ (?:but|and) (?:not|no|never|\w+n''t) .+|.+(?:但|却|而)是?[没不未].+'
  mean_count: '^(?!.*(?:average|avg|mean)).*(?:total|sum of)(?: the| all)? (?:stars|ratings)|总星数|(?:星[数级]|评分)的?总和|(?:average|avg|mean) (?:number|count|volume|monthly|daily|weekly|reviews (?:per|a))(?! ?(?:of )?(?:stars?|rating|score))|how many reviews.{0,30}(?:per|an?|each) (?:day|week|month|year|product|brand).{0,12}(?:average|avg)|平均.{0,8}(?:多少条|几条|评[论价][数量])|[日月年]均.{0,4}(?:条|评[论价])'
  threshold: '(?:[a-z]+ ){0,2}\d+\+? ?(?:reviews|条)?'
  counting_groups: '(?:品牌|牌子|商品|产品|型号|色号|规格|省份?|地区)(?:一共|总共)?有?(?:多少|几)[个款种]|(?:how many|number of) (?:days|weeks|months|years)|(?:多少|几)[个]?[天月](?![份均])'
  rated_groups: '(?:are|is) rated|ratings? (?:of|above|below|over|under)|averag\w+|avg|scor\w+|评分|均分'
  banded: 'age (?:group|bracket|band|range)s?|generations?|年龄[段层]'
  changing: 'improv\w+|declin\w+|dropp\w+|gr[eo]wn?|growth|chang\w+|ris(?:e|en)|rose|f[ae]ll(?:en)?|(?:in|de)creas\w+|进步|退步|[增涨降跌]幅|上升|下[降滑]|增长|变化'
  ranked_kind: '(?:most|least|best|worst) (?:[a-z-]+ ){1,2}(?:brand|product|flavou?r|model|item)s?|最.{1,5}的(?:品牌|牌子|商品|型号|色号)'
  paired: '20\d\d.{0,4}(?:vs\.?|versus|and|against|with|[和与跟比]) ?[^\d ]{2}[^\d]{0,20}20\d\d'
  rarest: 'least (?:common|frequent|mentioned)|rarest|最少见|最不常见'
  share_of_sayers: '(?:who|that|which) (?:mention|say|complain|report|talk)\w* .{1,40} (?:g[ai]ve|left|leave|rate|are|were) .{0,8}(?:stars?|negative|positive|bad)|(?:提到|说|反映|抱怨).{1,12}的(?:评[论价]|人|用户|买家)[里中].{0,4}(?:星|[好中差]评)'
  figure_of_largest: 'most[ -](?:reviewed|popular)|评[论价][数量]?最多的'
  best_of_each: 'best (?:\w+ )?and (?:the )?worst|(?:each|every) (?:brand|product|year|month|department)''s (?:best|worst|top|most)|(?:每个?|各个?)(?:品牌|牌子|省份?|年|月)[^,，]{0,6}最.的(?:色号|规格|型号|商品|产品|月)'
  figure_of_winner: '^\W*(?:how many|number of|what(?: is|''s)? (?:the )?(?:share|percent\w*|average|avg|mean|rating))\b.{0,30} (?:from|of|for|does|did) (?:the|our) (?:top|best|worst|bottom|leading|highest|lowest)(?:[ -]\w+)? (?:brand|product|flavou?r|model|item)|最[高低好差]的(?:品牌|牌子|商品|型号|色号)有(?:多少|几)条'
  own_rank: 'rank(?:s|ed|ing)?|排名|第几'
  several: '(?:earliest|latest|newest|first|last|最[新早晚]的?) ?\S{1,3}'
  comparing: 'highest|lowest|best|worst|(?<!at )(?:most|least)(?! recent)|fewest|(?<!or )(?<!and )(?:higher|lower|better|worse|more|fewer)(?! than (?:\d|one|two|three|four|five))|vs|versus|compared?|最[高低多少好差]|更[高低多少好差]|(?<![占分对])比(?![例重较率]).{1,12}[高低多少好差]|相比|对比|[同环]比'

# Conversation.
those: '(?:of|among|from|in) (?:those|these|them)|those|that (?:group|period|year|month|brand|product|one)|same|其中|这些|那些|这里面|里面|当中|这个?(?:月|品牌|牌子)|那个?(?:月|品牌)|[这那]款|这支'
apart: 'respectively|and(?= how many (?:in|for)\b)|each|分别|各自|各'
both: 'the two|both|those two|these two|[它他她]们?俩|两者|二者|这?两[个家款]|这俩'
everyone: 'overall|in total|altogether|all (?:the )?(?:brands|products|reviews)|whole (?:data ?set|file)|everyone|全部|所有|整体|总共|一共|总体'
several_steps: 'and then|after that|afterwards|first\b.*\b(?:then|next)|然后|接着|先.+再|之后再'

# Left over, these would change the answer.
buyers: 'oldest|youngest|men|males?|females?|women|verified|repeat|first-time|男|女|男[性生士]|女[性生士]|会员|新客|老客'
# Kinds of review that only a column can tell.
unrecorded: '(?:with|without|ha(?:ve|s)|includes?) (?:an? )?(?:photo|picture|image|video|follow[- ]?up|(?:seller |merchant )?(?:repl(?:y|ie)|response))s?|follow[- ]?up (?:review|comment)s?|(?:un)?verified|[带有含]?(?:追评|追加评[论价])|[带有晒](?:图片?|视频)(?=的|评|[好差]评|率)'
# Too common to be a subject elsewhere, but a count must not pass over them.
verdicts: 'good|great|nice|amazing|awesome|excellent|perfect|wonderful|fantastic|favou?rite|bad|terrible|horrible|awful|poor|disappoint\w+|happy|glad|fine|recommend\w*|wish|hope|promotion|again|first time'
decisive: '\d+|\w+n''t|second|third|runner-up|第[二三四五]名?|not|no|non|never|except|without|over|under|above|below|before|after|since|until|during|last|past|previous|recent|weekends?|longest|shortest|half|一半|非|除了?|以[上下前后外]|之[前后外]|周末|期间'
# In "A比B…" these ask for the whole comparison. Any other adjective is the subject.
overall_better: '更?[好差强弱高低多少]'
# These select no reviews.
light: '(?:draw|pick|rack|attract|land|pull|hold|manag|generat|bring|clock|earn|collect|gather|pil|notch|sit|stand|com|end|fall|flagg?|mark|tagg?|review|account|mak|cover|represent|carry|carri|submitt?|post|logg?|hitt?|reach|perform|fare|far|award|hand|show|turn|add|work|look|liv|bas|locat|belong|remain|contribut|originat)(?:e|e?s|ed|ing)?|once|drew|held|brought|count|catalog(?:ue)?|field|column|ind|sku|dated|rest|new|take|competitor|rival|同?口径|cut|narrow|filter|limit|restrict|split|so|low|high|旗下|市场|还剩|inclusive|ip|同期|core|whole|full|exact|actual|current|raw|own|sub|sample|base|level|period|window|bucket|bracket|group|segment|range|crowd|加起来|加|合在一起|合起来|放在一起|剩下|剩余|其余|换成|各种|那段|这段|那边|这边|大促|活动|当[天日月年]|那[天年]|累计|全年|整个|拉|捞|发|出来|三地|两地|进来|贡献|涨|掉|冲|规格|这支|这款'
filler: >-
  reviews? reviewers? (?:reviewer|buyer|customer)'s reviewed comments? feedback buyers? customers? people folks users? shoppers? owners? consumers? ones? data dataset file export
  set total overall altogether combined what's whats who's how's there's show tell give gave giving given got get gets getting list pull see look
  know need want like please pls quick quickly question hey hi ok okay curious wondering check leave left leaving wrote write written posted received
  receive receives submitted came come comes coming logged collected have has had main major biggest common commonly frequent frequently key top most
  usually typical typically generally general mostly mainly currently exactly roughly brands? products? items? lines? range things? stuff kind sort
  sorts kinds area areas part doing perform performs performing performed earn earned earns pull pulls collect account accounts sitting stand currently
  whole entire across time ever far alone specifically just only counting including them vs looks? looked broken break down chart plot table graph
  stars? rating ratings department class division category id number no\. location variant
filler_zh: >-
  请问 请 帮我 帮忙 麻烦 给我 我想 想 知道 看看 看一下 看下 一下 下 查 统计 算 算算 分析 告诉 列 列出 评论 评价 留言 反馈 买家 用户 顾客 客人 客户 消费者 大家 人 人们 数据 表 这批 这份 部 每 按 几 要 用 帮 目前 现在
  总共 一共 加一块 共 总 合计 加起来 全部 所有 整体 总体 全 主要 一般 大概 大致 到底 究竟 分别 都 是 有 的 了 吗 呢 啊 呀 吧 嘛 么 在 里 里面 中 当中 其中 那 那么 这 这个 这些 那个 和 跟 与 及 或 或者 还是 但是 但 而且 并且 还 又 也 就 只 只看 再
  什么 啥 哪些 哪 哪个 哪里 哪方面 方面 块 地方 点 些 个 条 款 家 位 次 份 谁 怎么样 怎样 咋样 如何 怎么 怎么看 看 说 写 打 给 收到 拿到 拿 得到 来自 来 出 出现 最 最多 最常 常见 集中 经常 多 情况 表现 口碑 看法 印象
  品牌 牌子 商品 产品 系列 型号 色号 市 我们 我 咱们 它 它们 他们 她们 对 对于 被 把 为 从 到 是否 是不是 会不会 能不能 有没有 时候 样 左右 内 间 量 数 值 分 星 起来 一起 买 购买 买了 收 大 首 排 名

# The lists of `rk.needs`, by the question that each answers.
lists:
  returns: 'why.{0,30}(?:return(?:ed|ing)?|sen[dt](?:ing)? (?:\w+ )?back)|reasons? for return\w*|return reasons?|(?:为什么|为啥).{0,8}退[货款]|退[货款]的?(?:原因|理由)'
  switched_from: '(?:what|which|where).{0,30}switch\w* from|从(?:什么|哪).{0,6}[换转]'
  switched_to: '(?:what|which|where).{0,30}switch\w* to|[换转][成到去投]了?(?:什么|哪)'
  for_whom: 'who.{0,30}(?:buy|buying|bought).{0,20} for(?=\W*$)|for whom|[买送]来?给谁|给谁买|送谁'
  who: 'who (?:is |are )?(?:buys?|buying|uses|using|(?:the|our) (?:buyers|customers))|what kinds? of (?:people|customers?|buyers?)|谁在[用买]|(?:什么|哪些)人在?[买用]|(?:购买|用户|买家)(?:人群|画像)'
  occasion: '(?:what|which) occasions?|(?:什么|哪些)场合'
  where: 'where do (?:\w+ ){1,2}use|在哪[里儿]?使?用'
  why: 'why d(?:o|id) (?:\w+ ){1,2}(?:buy|choose|pick)|reasons? (?:for buying|to buy)|(?:为什么|为啥)(?:购?买|选)|购买的?(?:原因|理由|动机)'
  wish: 'what d(?:o|id) (?:\w+ ){1,2}wish|wish ?list|希望(?:增加|改进|有)些?(?:什么|哪些|啥)'
