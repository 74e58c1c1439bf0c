# Who buys, for whom, where, when and why, as buyers say it. Patterns are RE2, in any letter case.
# A group is [its English name, its Chinese name, its words], and is counted in a clause that has
# its words in one of the list's `frames`. `use` words it for copy; without one, copy leaves it out.

# Words that only look like a group's, or that are about something else. They are passed over.
lookalikes:
  - '\b(?:petite|tall|curvy) (?:\w+ )?(?:dog|pup\w*|cat|chihuahua|terrier|breed|grass|plants?|glass|bottle|cup|order|side|enough|box|tree|ceiling)s?\b|\b(?:inch(?:es)?|feet|ft|too|so|as) tall\b'
  - '\b(?:fur\w*|legged|canine|feline|little|new|best|dog(?:gy|gie)?|cat) (?:friends?|bab(?:y|ies)|kids?|child(?:ren)?)\b|\b\w+''s (?:\w+ )?(?:dogs?|cats?|pupp\w+)|\bbaby (?:girl|boy|powder|oil|wipes|blue|pink)|\bhot dogs?'
  - '\bto (?:fall|present|trip|party|travel (?:through|down|up))\b|\bfall (?:off|out|apart|asleep|down|over|in|on)|\b(?:daily|everyday) wear and|\brunning (?:out|low|water|the|a|it)\b|\bsleeping bag|\bguest (?:bath|bed|room)\w*|\b(?:post|box|doctor''?s?|vet''?s?|microsoft) office|\boffice (?:depot|max)|\b(?:third|3rd).party|\bold.school|\bfamily (?:size|pack)|\bwill reorder'
  - '购物车|\bkitchen window|送?礼品袋|送货?上门|送货|配送|\byard sale|小白鞋|小白瓶|[贵该们大的递流险]公司|公司的|学习功能|(?:新年|春节|圣诞|元旦)快乐|装修风格|亲朋好友|宝宝们|小姐姐|小哥哥|哥哥们|快递哥哥|客服[姐妹]+|老人[机味]|大家人|朋友圈|\d520|520\d'

who:
  frames:
    - '\b(?:i|we) (?:have|had|got|am|are)\b.{0,30}\bWORDS|\b(?:i''m|im|as an?|being an?|my|for|on|with) (?:[\w,''-]+ ){0,3}WORDS'
    - '(?:我|本人|作为|适合|对于?|给).{0,5}WORDS|^WORDS|WORDS.{0,3}(?:友好|适合|也能|可以|用|涂|必备|福音)'
  groups:
    - [thick hair, 发量多, 'thick,? (?:\w+,? ){0,2}hair|发量多|头发多', [thick hair, 发量多的人]]
    - [fine hair, 细软发质, '(?:fine|thin),? (?:\w+,? ){0,2}hair|细软', [fine hair, 细软发质]]
    - [curly hair, 卷发, '(?:curly|wavy),? (?:\w+,? ){0,2}hair|卷发|自然卷', [curly hair, 卷发]]
    - [long hair, 长发, 'long,? (?:\w+,? ){0,2}hair|长发|长头发', [long hair, 长发]]
    - [short hair, 短发, 'short,? (?:\w+,? ){0,2}hair|短发', [short hair, 短发]]
    - [oily hair or skin, 油性发质或肤质, 'oily (?:hair|skin|scalp)|油皮|油头|油性(?:皮肤|头发|发质|头皮)|混油', [oily hair or skin, 爱出油的人]]
    - [dry skin, 干皮, 'dry (?:skin|lips)|干皮|干性(?:皮肤|肌肤)|干唇', [dry skin, 干皮]]
    - [sensitive skin, 敏感肌, 'sensitive (?:skin|scalp)|敏感肌|敏感(?:皮肤|头皮)', [sensitive skin, 敏感肌]]
    - [warm skin tones, 黄皮, '(?:olive|warm) skin|黄皮|黄黑皮|肤色偏黄', [warm skin tones, 黄皮]]
    - [fair skin, 白皮, '(?:fair|pale) skin|白皮', [fair skin, 白皮]]
    - [petite buyers, 小个子, 'petite|小个子', [petite frames, 小个子]]
    - [tall buyers, 高个子, 'tall\b|高个子', [tall frames, 高个子]]
    - [curvy buyers, 微胖身材, 'curvy|busty|plus.size|hourglass|微胖|偏胖', [curvy figures, 微胖身材]]
    - [pregnant buyers, 孕妇, 'pregnant|pregnancy|孕妇|怀孕|孕期']
    - [parents of young children, 宝妈, '(?:new|busy|nursing) (?:mom|mother|dad)|宝妈|奶爸', [busy parents, 宝妈]]
    - [students, 学生, 'students?\b|学生党?', [students, 学生党]]
    - [office workers, 上班族, 'office workers?|上班族|打工人', [office workers, 上班族]]
    - [professionals, 专业人士, '(?:hair ?)?stylist\b|hairdresser|\bchef\b|\bnurse\b|\bteacher\b|photographer|mechanic\b|理发师|摄影师']
    - [beginners, 新手, 'beginners?|novice|新手|小白', [beginners, 新手]]
    - [people on a diet, 控制饮食的人, 'diabetic|\bketo\b|lactose.intolerant|\bvegan\b|on a diet|减肥|控糖']

for_whom:
  frames:
    - '\b(?:for|gave (?:\w+ ){0,2}to|gift to|got|bought|gave) (?:my|our|an?|the) (?:[\w-]+ ){0,3}WORDS|\b(?:my|our) (?:[\w-]+ ){0,3}WORDS (?:\w+ )?(?:loves?|loved|likes?|uses|wears|enjoys?)'
    - '(?:给|送|帮|替|适合)[^，。]{0,3}WORDS|WORDS[^，。]{0,3}(?:喜欢|满意|用|说|开心|高兴|吃|穿)'
  groups:
    - [parents and grandparents, 父母和长辈, '(?:mom|mum|mother|dad|father|parents?|grand(?:ma|pa|mother|father)|in-laws?)\b|老人|父母|爸妈|爸爸|妈妈|老妈|老爸|母亲|父亲|婆婆|公公|长辈|爷爷|奶奶|外婆|岳[父母]|丈母娘', [gifting to parents, 送长辈]]
    - [partners, 伴侣, '(?:wife|husband|hubby|girlfriend|boyfriend|fiancee?|partner|spouse)\b|老婆|老公|媳妇|女朋友|男朋友|女友|男友|对象|爱人|太太|夫人', [gifting, 送爱人]]
    - [children, 孩子, '(?:kids?|child(?:ren)?|sons?|daughters?|toddlers?|baby|teens?|teenagers?|grand(?:kids|sons?|daughters?|children)|nieces?|nephews?)\b|孩子|小孩|宝宝|儿子|女儿|闺女|小朋友|孙[子女]|侄[子女]']
    - [friends, 朋友, '(?:friends?|co-?workers?|colleagues?|roommate)\b|闺蜜|同事|同学|好友|[给送帮]朋友|^朋友', [gifting to friends, 送朋友]]
    - [brothers and sisters, 兄弟姐妹, '(?:sisters?|brothers?)\b|姐姐|妹妹|哥哥|弟弟']
    - [the whole family, 全家, 'family\b|家人|全家|家里人', [the whole family, 全家人]]
    - [pets, 宠物, '(?:dogs?|cats?|puppy|kitten)\b|猫咪|狗狗|宠物']
    - [tenants and guests, 租客和客人, '(?:guests?|tenants?)\b|租客|房客', [guests, 招待客人]]

where:
  frames:
    - '\b(?:in|at|for|to|into) (?:the |my |our |an? )?(?:[\w''-]+ )?WORDS'
    - '(?:在|放|装|用|给|适合|带[去到])[^，。]{0,3}WORDS|WORDS[^，。]{0,2}(?:用|装|放|刚好|正好|足够|合适|很快)'
  groups:
    - [the bedroom, 卧室, '(?:bedroom|nightstand|bedside)\b|卧室|主卧|次卧|床头', [the bedroom, 卧室使用]]
    - [the living room, 客厅, '(?:living|family) room|客厅', [the living room, 客厅使用]]
    - [the kitchen, 厨房, 'kitchen\b|厨房', [the kitchen, 厨房使用]]
    - [the bathroom, 浴室, 'bathroom\b|浴室|卫生间', [the bathroom, 浴室使用]]
    - [the office, 办公室, '(?:office|desk)\b|办公室|公司|书房', [the office, 办公室使用]]
    - [a dorm, 宿舍, '(?:dorm|college)\b|宿舍|寝室', [a dorm, 宿舍使用]]
    - [a rented or small home, 出租房, '(?:apartment|rental|condo)\b|出租[房屋]|租房|小户型|小房间', [an apartment, 小户型]]
    - [a child's room, 儿童房, '(?:nursery|playroom)\b|儿童房', [a child's room, 儿童房使用]]
    - [the family home, 老家, '老家|农村']
    - [a car or camper, 车里, '(?:car|truck|rv|camper|boat)\b|车里|车上|车载', [the road, 车载使用]]
    - [the gym, 健身房, 'gym\b|健身房', [the gym, 健身时用]]
    - [outdoors, 户外, '(?:beach|pool|patio|garden|yard)\b|户外|海边|阳台', [outdoor use, 户外使用]]

occasion:
  frames:
    - '\b(?:for|on|at|during|while|when|to|as|in) (?:the |my |our |an? |her |his )?(?:[\w''-]+ ){0,2}WORDS'
    - '\p{Han}[^a-z]*WORDS|^WORDS[^a-z]*\p{Han}|^WORDS$'
  groups:
    - [birthdays, 生日, '(?:birthday|bday)\b|生日', [birthdays, 作生日礼物]]
    - [Valentine's Day, 情人节和七夕, 'valentine|情人节|七夕|520', [Valentine's Day, 情人节送礼]]
    - [Mother's and Father's Day, 母亲节和妇女节, '(?:mother|father)''?s day|母亲节|父亲节|妇女节|女神节|三八']
    - [Christmas and New Year, 新年和圣诞, '(?:christmas|xmas|holidays?)\b|圣诞|新年|过年|春节|元旦', [the holidays, 新年送礼]]
    - [anniversaries, 纪念日, 'anniversary|纪念日', [anniversaries, 纪念日送礼]]
    - [gifts, 送礼, '(?:gifts?|present)\b|送礼|送人|当礼物|做礼物|作为礼物', [gifting, 送礼]]
    - [weddings and parties, 婚礼和聚会, '(?:weddings?|part(?:y|ies)|celebrations?)\b|婚礼|结婚|聚会|年会', [weddings and parties, 聚会场合]]
    - [dates and evenings out, 约会, '(?:date night|night out)\b|约会', [a night out, 约会]]
    - [travel, 旅行和出差, '(?:travel\w*|trips?|vacations?|overseas|cruise)\b|旅行|旅游|出差', [travel, 旅行出差]]
    - [commuting, 通勤, 'commut\w+|通勤|地铁上', [commuting, 通勤]]
    - [work, 上班, '(?:at|for|wear\w* \w+ to|worn to) work\b|上班(?:用|涂|穿|带|的时候|时)', [work, 上班]]
    - [everyday use, 日常, '(?:everyday|daily)\b|日常', [everyday use, 日常使用]]
    - [exercise, 运动, '(?:running|workouts?|working out|hiking|yoga|jogging|cycling)\b|跑步|运动时|健身', [workouts, 运动时用]]
    - [study, 学习, '(?:school|studying|homework)\b|网课|学习', [study, 学习]]
    - [games and films, 游戏和追剧, '(?:gaming|movies?|movie night)\b|追剧|看电影|看视频', [movie nights, 追剧]]
    - [sleep, 睡觉时, '(?:bedtime|sleeping)\b|睡觉', [bedtime, 夜间使用]]
    - [summer, 夏天, '(?:summer|hot days?)\b|夏天|夏季', [summer, 夏天]]
    - [autumn and winter, 秋冬, '(?:winter|autumn|fall\b)|冬天|秋冬|冬季', [fall and winter, 秋冬]]
    - [dessert and snacks, 零食甜点, '(?:desserts?|snacks?)\b|当零食|下午茶', [dessert, 当零食]]
    - [without other make-up, 素颜, '素颜', [a no-makeup look, 素颜]]
    - [a new home, 新居, '(?:new (?:home|house)|remodel\w*)\b|新房|新家|装修', [a new home, 新居]]

why:
  frames: [WORDS]
  groups:
    - [a recommendation, 别人推荐, '\b(?:friend|sister|mom|stylist|hairdresser|doctor|coworker|daughter)s? (?:\w+ )?(?:recommended|suggested|told me about)|\brecommended (?:to me )?by|(?:朋友|同事|闺蜜|同学|邻居|亲戚|医生|别人)(?:的)?(?:推荐|介绍|安利)']
    - [other buyers' reviews, 看了评价, '\b(?:based on|because of|after reading|read) (?:all )?(?:the |some |other )?(?:\w+ )?reviews|看了?(?:很多|大家的)?(?:评[价论]|好评)[^，。]{0,4}(?:买|下单|选|入)|被?种草']
    - [having had one before, 回购, '\bmy (?:second|third|fourth|2nd|3rd) (?:one|pair|purchase|\w+ of th)|\b(?:bought|ordered) (?:another|a second)|\breordered|第[二三四几N]次(?:购?买|回购|入手)|再次购买|又来?买|一直(?:都)?在?用(?:这|的这|它|他)|已经?回购|多次购买|回购了']
    - [trust in the brand, 信赖品牌, '\b(?:trust|loyal to|always (?:buy|bought|used)) (?:the |this )?brand|信[赖任][^，。]{0,4}品牌|冲着[^，。]{0,6}(?:品牌|牌子)|大品牌|老品牌|认准']
    - [a sale or a good price, 促销或价格, '\b(?:bought|got|ordered|purchased|grabbed) (?:\w+ ){0,3}(?:on sale|with a coupon|on prime day)|(?:bought|got|chose) .{0,20}because (?:of the price|it was (?:cheap|on sale))|(?:活动|促销|618|双11|双十一|秒杀|打折)[^，。]{0,5}(?:买|入手|下单|囤)']
    - [replacing an old one, 换掉旧的, '\b(?:to replace|replacement for|replaced) (?:my|our|an?) (?:old|\w+ year)|\b(?:my|our) (?:old|last|previous) (?:\w+ ){1,3}(?:died|broke|quit)|旧的?[^，。]{0,3}坏了|以旧换新|换掉[^，。]{0,3}旧']
    - [an advertisement or a stream, 广告或直播, '\bsaw (?:it|this|an ad) (?:on|in) (?:tv|instagram|tiktok|youtube|facebook)|直播间|看了?(?:广告|直播)|小红书|抖音']

returned: '\b(?:i|we)(?:''m| am|''ll| will| had to| have| just| ended up)? (?:be )?(?:return(?:ed|ing)?|sen[dt](?:ing)? (?:\w+ ){1,2}back)\b|^(?:returned|returning)\b|\b(?:it''s|is|are|will be) going back|\bback it (?:goes|went)|(?:已经?|申请了?|只能|只好|直接|果断|要求|准备)退[货了款]|退货了|退了'
# The name is the group `name`.
switched:
  from:
    - '(?:[Ss]witched from|[Mm]y (?:old|previous|last)|[Uu]sed to (?:use|buy|have|eat)|[Rr]eplaced? (?:my|an?|our)(?: old)?|[Uu]pgraded from(?: an?| my)?) (?P<name>[A-Z][\pL&''-]+(?: (?:& )?[A-Z][\pL''-]+)?)'
    - '(?:之前|以前|原来)(?:一直)?都?是?[用买]的?是?(?P<name>[\p{Han}A-Za-z]{2,8})'
  to:
    - '(?:[Ss]witch(?:ed|ing)?(?: back)? to|(?:[Gg]oing|[Ww]ent|[Gg]o) back to(?: my)?(?: old)?|[Ss]tick(?:ing)? (?:with|to)|[Rr]eplaced it with an?|[Bb]ought an?) (?P<name>[A-Z][\pL&''-]+(?: (?:& )?[A-Z][\pL''-]+)?)'
    - '(?:换成了?|换回|改[用买]|还是[买用]|不如买)(?P<name>[\p{Han}A-Za-z]{2,8})'
