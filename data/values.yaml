# What particular cell values mean. Patterns are matched without regard to letter case.

rating_words: {好评: 5, 中评: 3, 差评: 1, 好評: 5, 中評: 3, 差評: 1, 負評: 1, 一: 1, 二: 2, 两: 2, 三: 3, 四: 4, 五: 5,
  👍: 5, 👎: 1, thumbs up: 5, thumbs down: 1, one: 1, two: 2, three: 3, four: 4, five: 5,
  非常满意: 5, 很满意: 5, 十分满意: 5, 满意: 4, 比较满意: 4, 基本满意: 4, 一般: 3, 不满意: 2, 不太满意: 2, 很不满意: 1, 非常不满意: 1,
  very satisfied: 5, satisfied: 4, neutral: 3, dissatisfied: 2, unsatisfied: 2, very dissatisfied: 1, very unsatisfied: 1}

# What a site writes around a relative date, as in "Edited 2 days ago".
around_date: '\(?\b(?:last )?(?:edited|updated|posted|reviewed|published|written)\b(?: on)?[:)]?|已?(?:编辑|修改|更新|发布|发表|评论|评价)于?[:：]?'

# The whole text, as a shop fills it in for a buyer who wrote nothing.
default_text:
  - (此|该|該)?(用户|用戶|买家|買家|顾客|评价方|評價方|您)(暂时?|暫時?)?(没有|沒有|没|未)(及时|及時)?(填写|填寫|做出|作出|进行|发表|留下)?(任何|文字)?(评价|评论|評價|評論|内容)(内容|內容)?([,， ]*(系统|系統)?(默认|默認)(好评|好評))?
  - (系统|系統)(默认|默認|自动)(好评|评价|评论|好評|評價)|默认(好评|评价)|\d+天内买家未作出评价|暂无(评价|评论)(内容)?|未填写(评价|评论)(内容)?|无评价内容
  - (此|该)用户(觉得|认为)(商品|宝贝|此商品)[^,，。]{1,6}([,，]给出了?.星(好评|评价))?
  - (this |the )?(user|buyer|customer|reviewer) (did not|didn.t|has not|hasn.t) (leave|left|write|written|provide|provided) (a |any )?(written )?(review|comment|feedback|text)s?
  - no (review|comment|feedback)( text)?( (provided|given|left|available))|no review text|no comments?|rating only|\[?(deleted|removed)\]?|none
  - the media could not be loaded

# A title that the shop wrote from the stars.
default_title: (one|two|three|four|five|[1-5]) stars?|[1-5]\.0 out of 5 stars

incentive:
  - collected as part of a promotion|vine (customer )?review|incentivi[sz]ed review|sweepstakes entry
  - (received|got|given|sent|provided)\b[^.!?]{0,50}(free|complimentary|discount|coupon|voucher|sample)[^.!?]{0,50}(in exchange|in return|honest (review|opinion|feedback)|for (testing|review)|to (test|review))
  - in (exchange|return) for (an? |my |our )(honest |unbiased |fair |and )*(review|opinion|feedback)
  - (from|via|by|thanks?( to| you)?,?) @?(influenster|bzzagent|crowdtap)|(free|complimentary) (product|sample) from
  - 好评返现|好评返\d|好评有(红包|返现)|(评价|晒图|晒单)(返现|有礼|送京豆|领红包)|免费试用(的|装|活动|报告)|试用报告|为了(京豆|积分|淘气值|返现)|(赚|拿|换)(点|取)?(京豆|积分)
# Complaining about such an offer is not taking it.
refused_incentive: 不要|不需要|不稀罕|都是|全是|怪不得|难怪|骗|不给|没给|不返|没返|不是为了|没有返|没有好评|刷的|not receive|n.t receive|not (given|paid)

# Sales tags that shops put in front of one and the same variant.
variant_tag: '[【「\[(（][^】」\])）]*(热卖|热销|hot|new|同款|限定|爆款|新色|新品|现货|明星|推荐|人气|王牌|经典|特惠|秒杀|促销|sale|best ?seller)[^】」\])）]*[】」\])）]'
