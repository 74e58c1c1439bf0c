# Headers in lower case and simplified characters, without spaces or punctuation.
# In `names` an earlier one beats a later one; `pattern` is the last resort.
# `strong` is a pattern that beats all but the first name.
# A header only nominates a column: its values must also fit the role.
roles:
  text:
    names: >-
      reviewtext reviewbody reviewcontent 评论内容 评价内容 初评内容 初次评价 首次评价 初评 评论正文 评价正文 评论文本 评论详情 评价详情
      commentcontent ratecontent commenttext commentbody text body content review 内容 评论 评价 正文 文本 买家评价 买家评论
      用户评论 用户评价 商品评价 comment reviews comments customerreview verifiedreviews reviewdescription reviewcomment
      feedback 反馈 反馈内容 评语 留言 message opinion sentence
  title:
    names: reviewtitle 评论标题 评价标题 reviewheadline reviewsummary reviewheader headline title 标题 summary subject heading
  rating:
    names: >-
      rating starrating stars star reviewrating reviewscore reviewstars ratingstar 星级 评分 打分 得分 评论星级 评价星级 评分星级
      星数 分数 用户评分 商品评分 描述评分 总体评分 综合评分 评价等级 评价类型 评论类型 overall overallrating score rate ratings userrating 好中差评
      满意度 总体满意度 satisfaction overallsatisfaction ratingvalue bewertung sterne calificacion valoracion
    pattern: rating|stars?$|^star(?!t)|score|评分|星级|打分
  date:
    names: >-
      reviewdate reviewcreationdate reviewsubmitdateandtime 评论时间 评价时间 评论日期 评价日期 初评时间 初评日期 commentdate commenttime
      ratedate unixreviewtime reviewtime reviewedat date createdat creationtime createtime createdtime created ctime
      datecreated timestamp time datetime publishedat postedat submittedat submissiontime at 发布时间 发表时间 创建时间 时间 日期
      购买时间 购买日期 下单时间 purchasedate orderdate referencetime
    strong: ^(date|time)?(of)?(review|comment)?(post(ed)?|published|written|submitted|reviewed)(on|at|date|time)?$|^(date|time)ofreview$
    pattern: date|time|时间|日期
  product:
    names: >-
      product productname producttitle 商品名称 产品名称 商品标题 产品标题 宝贝标题 宝贝名称 商品名 产品名 商品 产品 itemname itemtitle item
      referencename 手机型号 producthandle appname packagename parentasin asin productid 商品id 产品id 商品编号 手机id itemid
      clothingid commentpostid skuid productsku
    pattern: (product|item|goods|商品|产品)(name|title|名称)$
  brand:
    names: brand brandname 品牌 品牌名称 品牌名 manufacturer make vendor 厂商 厂家
  variant:
    names: >-
      variant variantname varianttitle variation productvariant style 规格 商品规格 产品规格 商品属性 购买规格 手机参数 颜色分类 款式 型号
      auctionsku skuinfo skuname sku信息 productcolor modelname model option options color colour 颜色 色号 flavor flavour 口味
      productsize size 尺码 尺寸 sku
  followup:
    names: >-
      追评 追评内容 追加评论 追加评价 追加内容 追加评论内容 followup followuptext followupreview afterusercomment
      afterusercommentcontent appendcomment appendcommentcontent appendcontent additionalreview
  review_id:
    names: reviewid commentid cmtid 评论id 评价id 评论编号 评价编号 rateid guid id
  author:
    names: >-
      reviewerid userid 用户id customerid authorid buyerid revieweremail commentauthoremail email author reviewer reviewername
      commentauthor authorname authorusername username nickname 评论人 评论者 评价人 用户昵称 买家昵称 昵称 用户名 用户 买家 会员名 姓名
      customername customer displayname displayusernick profilename aprofilename user buyer
  # Listed so that it is never mistaken for the buyer's words.
  reply:
    names: reply 商家回复 卖家回复 掌柜回复 店家回复 客服回复 回复 回复内容 developerreplytext replycontent sellerreply response

# A header that only has a role's pattern may have these words too. Any other, as in "delivery
# score" or "date first available", may make it that of something else, so the analyst is asked.
plain:
  rating: >-
    ratings?|rated?|stars?|scores?|reviews?|reviewer|user|customer|buyer|overall|general|given|out|of|your?|my|the|this|it|how|would|do|many|please|product|item|icon|alt|text|[0-9]+|评分|星级|打分|总体|整体|综合|总|用户|买家|顾客|客户|本次|您的?|评论|评价|商品|产品|宝贝|描述|相符|满意度
  date: >-
    date|time|stamp|day|reviews?|comments?|feedback|rating|rate|post(ed)?|pub(lish(ed)?|lication)?|creat(ed?|ion)|submi(t|tted|ssion)|written|added|entry|start|completion|purchased?|order|local|utc|gmt|iso|unix|epoch|ms|raw|text|str(ing)?|formatted|parsed|relative|of|and|on|at|[a-z]$|[0-9]+|时间戳?|日期|评论|评价|点评|留言|反馈|发布|发表|提交|创建|填写|初次|首次|初评|用户|买家|购买|下单|订单

# Words by which a file's name says that it is the earlier or the later of two.
earlier: '(?<![a-z])(?:old(?:er)?|before|previous|prev|original|backup|bak|draft)(?![a-z])|旧|原始|备份|初稿'
later: '(?<![a-z])(?:new(?:er|est)?|after|latest|current|final|updated|revised|edited)(?![a-z])|新|最终|终版|修[改订]'

# Parts of a file's or sheet's name that name no product.
not_a_product:
  # A version, and the remarks that follow it. From V5 up it is more often a model.
  - '(?:(?<![a-z\d])(?:v[1-4]|(?:ver|version|rev)\.? ?\d+)(?![a-z\d])|(?<=[ (-])(?:final|draft|revised|edited|updated|cleaned|backup)\b|(?:最终|最新|修[改订]|更新|整理|汇总|合并)[版稿后]?|终[版稿]|[新旧]版|[初定]稿|备份).*'
  - '[上中下]旬|[上下]半月|月[初中底末]|\bcopy of\b|\b(?:top|recent|(?:most )?helpful|featured|(?:first|second|1st|2nd) half)(?= reviews|$)'
  - '(?<!\d)(?:19|20)\d\d(?:[-. 年]?[01]?\d(?:[-. 月]?[0-3]?\d日?)?月?|年)?(?:[ t-]?\d{4,6})?(?!\d)|(?<![\da-z])\d\d?[-.]\d\d(?!\d)'
  - '\b(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober)?(?![a-z]) ?\d{0,2}\b'
  - '\b(?:w|wk|cw|q|h|p) ?\d\d?\b|(?<![a-z])(?:week|month|quarter|day|page|part|batch|sheet|table|export|reviews?|comments?|data|file|download)(?:ly)?(?![a-z])[ -]?\d{0,3}'
  - '第?[\d一二三四五六七八九十]+(?:周|月份?|季度|页|批|期|星)|[上下本这]个?(?:周|月|半年)|[好中差]评|追评|评论|评价|导出|数据|副本|工作表\d*'
  - '\(\d+\)|\b(?:[1-5]|one|two|three|four|five)[ -]?stars?\b|\b(?:good|bad|positive|negative|neutral|critical|old|new|latest|final|copy|all|before|after|last|this|dataframe|series)\b'

kinds:
  asked: ['question|\bfaqs?\b|\bq ?a\b|问答|提问']
  overall: ['overall|general|总体|整体|综合']
  # A rating of one side of the purchase.
  partial: ['deliver|shipping|logistic|service|seller|packag|quality|comfort|for money|物流|快递|配送|服务|包装|卖家|店铺|质量|性价比|安装']
  review: ['review|feedback|opinion|评论|评价|点评|评语|初评|反馈']
  # The columns of a list of products or orders, and the prose that such a list holds.
  trade: ['price|\bcost\b|stock|inventory|quantity|\bqty|amount|\border\b|tracking|vendor|barcode|价格|[单售原现]价|库存|销量|数量|金额|订单|单号|货号']
  shop_prose: ['\bdesc|\bhtml|features?\b|bullet|highlights|\babout\b|overview|\bspecs?\b|details|selling|tagline|\bnotes?\b|instructions?|\bgift|卖点|描述|详情|[简介]介|介绍|特[点色]|亮点|文案|说明|备注|买家留言']
  reply: ['repl(y|ies|ied)|respon|回复|处理|审核']
  translation: ['translat|翻译|译文']
  # Several of these make up one review. A question has to be answered with opinions.
  answer: ['^(likes|dislikes|advantages|disadvantages|positives|negatives)$|^(pro|con)$|\b(pros|cons)$|^(what|anything|how)\b.*\b((dis)?like|improve|better)|优点|缺点|不足|心得|改进']
  question: ['^(what|why|how|any|anything|tell us|please)\b|建议|意见|哪些|什么|如何']
  not_text: ['\b(name|shop|store|seller|client|device|source|category|method|status|city|country)\b|(item|product) (desc|title)|名称|店铺|店名|客户端|来源|来自|类目|分类|状态']
  not_the_review:
    - 'repl(y|ies|ied)|respon|answer|回复|解释|translat|翻译|译文|追评|追加|follow ?up|\bafter\b|append|average|\bavg\b|total'
    - 'count\b|\bnum|number|votes?\b|helpful|useful|likes?\b|level|quantity|\bqty|price|\bage\b|page|days|scrap|crawl|export|updat'
    - 'sentiment|confidence|probab|总打分|平均|数$|数量|点赞|有用|等级|级别|价格|销量|页|天数|采集|抓取|爬取|导出|更新|注册|序号|index|ingredients'
    - 'product (desc|detail|rating)|商品(描述|详情)|\b(url|href|src|link)\b|链接|网址'
  personal:
    - 'e ?mail|\bip\b(?! ?(rating|code|class|等级|属地|\d))|ip地址|\bphone( number| no)?$|^mobile( number| no)?$|\btel\b|telephone|(^|user |reviewer |a )profile|avatar|\baddress\b|nick'
    - '^(user|reviewer|author|customer|buyer|member|client|comment author|consumer|shopper|guest|recipient|respondent|poster)s?$|\bauthor\b'
    - '(user|reviewer|customer|consumer|buyer|member|client|first|last|full|display|screen|real|contact|account|login|billing|shipping|your) ?(name|number|id|url|link|image|img|pin)'
    - '^(posted|reviewed|written|submitted|created) by$|^name\b|^ship to|^street|postcode|^dob$|birth|whatsapp|tracking|^by$|surname|^uid$|^pin$|open ?id|user agent|order ?(id|no|number|ref)|^handle$'
    - '邮箱|邮件|手机号|电话|联系|昵称|姓名|头像|主页|收[货件](人|地址)|住址|地址$|旺旺|微信|\bqq|^vx$|抖音号|身份证|证件|订单(号|编号|id|$)|单号|交易号|账号|网名|[人者]$'
    - '(用户|买家|会员|顾客|客户|评论人|评论者|评价人|作者) ?(名|id|编号|链接|$)'
  # May differ between two exports of one review.
  volatile:
    - '^$|^unnamed|^index$|^(no|row|id)$|order$|序号|编号|page|页|votes?\b|helpful|useful|likes?\b|count\b|点赞|有用|回复|repl|赞同|status|状态'
    - 'scrap|crawl|export|batch|采集|抓取|爬取|导出|url|href|link|网址|链接'
  meaningless: ['^(col(umn)?|field|unnamed|var|v|f|c|x|字段|列|文本|text)? ?\d*$|^[a-z]$']
  identifier: ['\b(id|sku|asin|code|zip|key)\b|id$|编号|编码|号$']

# Cell values that mean "nothing here".
blanks: ["", "空", no_message, "null", nan, n/a, "#n/a", <na>, nat, "-", "--", \n, "[]", undefined]
not_products: [comment, comments, review, reviews, item, product]
anonymous: '\*|匿名|anonymous|^(amazon|kindle|flipkart|verified|a google|a) ?(customer|buyer|user|shopper)$|^guest$'
