# Personal details in text. Each is replaced by its kind, as in [phone], in this order.
# `after` is the words that must announce it; a `number` stands alone and has no unit.

# Only a text that matches this, in RE2 and any letter case, is looked at.
candidates: >-
  [@＠][a-z0-9-]+\.|(?:[0-9０-９][ .()-]{0,2}){5}|wxid|微信|威信|薇信|[vw]x|v信|加v|wechat|\d(?:号|栋|幢|单元|弄)|我叫|我姓|女士|先生|小姐|name is|dear |[您你]好|收[件货]人|联系人|姓名|recipient|\bbox\b|[ \[(]dot[ \])]|[\[(]at[\])]| at [a-z]+\.[a-z]|[零〇幺一二三四五六七八九壹贰叁肆伍陆柒捌玖][ -]?[0-9零〇幺一二三四五六七八九壹贰叁肆伍陆柒捌玖]|^hi |^hello |\d (?:[a-z.]+ ){1,3}(?:st|street|ave|avenue|rd|road|ln|lane|blvd|boulevard|dr|drive|ct|court|way|place)\b

link: '(?i:[ :：#=,，]|号码?|编号|是|为|is\b|was\b|at\b|on\b|me\b|us\b|no\b\.?|number|id\b){0,8}'
unit: '(?i: ?(?:元|块|円|원|步|次|公里|毫安|像素|%|(?:rupiah|idr|vnd|dong|won|yen|rupees|dollars|usd|steps|miles|km|mah|pixels|px|hz|lumens?|times)\b))'

# Pieces that a shape uses by name, as in <surname>.
pieces:
  surname: '(?:欧阳|司马|上官|诸葛|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃武钱戴严莫孔向常汤康易乔赖文施洪])'
  numeral: '[\d零〇幺一二两三四五六七八九壹贰叁肆伍陆柒捌玖]'
  dot: '(?: dot | ?[\[(]dot[\])] ?|\.)'
  domain: '(?:[a-z\d-]{1,63}<dot>){1,3}(?:com|net|org|edu|gov|co|uk|cn|de|ca|au|io)\b'
  # A distance or a time is no house number.
  street_word: '(?!(?i:miles|km|feet|hours?|minutes?|days?|weeks?|months?|years?|stars?|speed|inch|on|off|of|in|for|down)\b)[A-Z][a-z]*\.? '
  device: '(?i:(?:iphone|ipad|ios|android|mate|nova|reno|redmi|pixel|galaxy|watch|win(?:dows)?)[a-z]?\d{1,2}(?:pro|max|plus|mini|[a-z])*(?![a-z\d_]))'

# Numbers that are left alone, whatever their length.
harmless:
  - '(?:[$€£¥￥₹]|\b(?:rp|rs|idr|usd)\.?|\b(?:model|isbn|sku|upc|ean|part|version|firmware)(?: ?(?:no\.?|number|#))?|型号|货号|版本号?)[ :：]{0,2}\d[\d,.-]*'
  - '(?<![\dA-Za-z-])(?:19|20)\d\d[-/.](?:0?[1-9]|1[0-2])[-/.][0-3]?\d(?![\d-])'

details:
  - as: email
    shapes: ['[A-Za-z0-9._%+-]{1,64}[@＠][A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,4}\.[A-Za-z]{2,12}']
  # Spelled out. "Bought it at amazon dot com" is no address, so something else has to show it.
  - as: email
    shapes:
      - '(?i:\b(?:\w{1,30}<dot>){0,3}\w{1,30}(?: ?[\[(]at[\])] ?|@| at (?=gmail|hotmail|yahoo|outlook|icloud|aol|qq|163|example))<domain>)'
      - '(?i:\b(?:(?:\w{1,30} dot ){1,3}\w{1,30}|[a-z]{1,30}[\d_]\w{0,30}) at <domain>)'
  - as: email
    after: 'e-?mail|contact|reach'
    shapes: ['(?i:\b(?!me |us |them |support )(?:\w{1,30}<dot>){0,3}\w{1,30} at <domain>)']
  - as: order
    after: '订单|单号|运单|交易号|\border|tracking|invoice'
    shapes: ['(?=[A-Za-z-]{0,6}\d[\dA-Za-z-]{4})(?=(?:[A-Za-z-]*\d){5})[\dA-Za-z-]{6,32}']
  - as: id
    number: true
    shapes: ['[1-9]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dXx]', '\d{3}-\d\d-\d{4}']
  - as: order
    number: true
    shapes: ['\d{3}-\d{7}-\d{7}', '1Z[\dA-Z]{16}']
  - as: card
    number: true
    shapes: ['[3-6]\d{3}(?:[ -]?\d{4}){3}(?:[ -]?\d{1,3})?']
  - as: phone
    number: true
    shapes:
      - '(?:\+?86[ -]?)?[1１][3-9３-９]\d[ .-]?\d{4}[ .-]?\d{4}'
      - '\(?0\d{2,4}[-) ] ?\d{3,4}[ -]?\d{3,4}|0\d(?:[ .]\d\d){4}'
      - '(?:\+?1[ .-]?)?(?:\(\d{3}\) ?\d{3}[ .-]?|\d{3}[.-]\d{3}[.-]|[2-9]\d\d [2-9]\d\d (?!\d\d00))\d{4}'
      - '\+\d{1,3}(?:[ .-]?\(?\d\)?){8,12}'
  - as: phone
    after: '\b(?:call|phone|text|whatsapp|tel|mobile|contact|reach)|电话|手机|联系方?式?|座机'
    number: true
    shapes: ['\d(?:[ -]?\d){6,12}']
  - as: phone
    shapes: ['(?<!<numeral>)(?!\d(?:[ -]?\d){10})[1一幺壹][3-9三四五六七八九叁肆伍陆柒捌玖](?:[ -]?<numeral>){9}']
  - as: account
    after: 'qq|扣扣|企鹅号'
    number: true
    shapes: ['\d{5,12}']
  - as: account
    after: '微信|威信|薇信|v信|加v|(?<![a-z])[vw]x|wechat|抖音|旺旺'
    shapes: ['(?!<device>)(?=[A-Za-z]*[\d_])[A-Za-z\d][A-Za-z\d_-]{5,24}']
  - as: account
    after: '微信号|微信[:：是]|加我?微信|wechat ?(?:id|:)'
    shapes: ['(?!<device>)[A-Za-z]{6,20}']
  - as: account
    shapes: ['wxid_[A-Za-z\d_]{4,24}']
  - as: number
    number: true
    shapes: ['\d{10,32}']
  - as: address
    shapes:
      - '(?:[一-鿿]{2,3}[省市区县镇]){0,4}[一-鿿]{2,3}(?:路|街|大道|巷|胡同|村)(?:\d{1,4}弄)?\d{1,5}[号弄](?!线)(?:\d{1,3}(?:栋|幢|号楼|单元|楼))*(?:\d{3,4}室?)?'
      - '(?:[一-鿿]{2,4}(?:小区|花园|公寓|苑))?(?:\d{1,3}(?:栋|幢|号楼|单元))+(?:\d{1,2}楼)?\d{3,4}室?'
      - '\b\d{1,5} (?:<street_word>){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Lane|Ln|Boulevard|Blvd)\b(?:,? (?:Apt|Unit|Suite)\.? ?\w{1,5})?'
      - '(?i:\b(?:p\.? ?o\.?|post office) ?box ?#?\d{1,6})'
  - as: address
    after: '\b(?:address|live at|(?:ship|deliver|sen[dt]|mail)\w* (?:it )?to)'
    shapes: ['(?i:\d{1,5} (?:[a-z.]+ ){1,3}(?:st|street|ave|avenue|rd|road|ln|lane|blvd|dr|drive|ct|court|way|place)\b)']
  - as: name
    after: '我叫|我姓|亲爱的|尊敬的'
    linked: false
    shapes: ['[一-鿿]{1,3}(?:女士|先生|小姐)']
  - as: name
    shapes: ['(?<![一-鿿])<surname>(?:[一-鿿]{0,2}(?:先生|女士|小姐)(?=[,， ]?(?:您|你好))|[一-鿿]{1,2}(?=[,， ]?您好))']
  - as: name
    after: '[您你]好|感谢|谢谢'
    shapes: ['<surname>[一-鿿]{0,2}(?:先生|女士|小姐)']
  - as: name
    after: '收[件货]人(?:姓名)?|联系人|姓名'
    shapes: ['<surname>[一-鿿]{1,2}?(?:先生|女士|小姐)?(?=[^一-鿿]|$|电话|手机|地址)', '(?:(?<=[:：])|(?<=[:：] ))[一-鿿]{2,3}']
  - as: name
    after: 'recipient(?: name)?:'
    shapes: ['[A-Z][a-z]+(?: [A-Z][a-z]+)?']
  # 我叫 is also "I asked": then a relative or a tradesman follows, and a verb.
  - as: name
    after: '(?:(?<![让给问帮是])我叫|我姓)'
    linked: false
    shapes: ['(?![了他她你的来个人车师外快客爸妈哥姐弟妹儿女朋同家物售商卖店]|老[公婆爸妈板]|安装)[一-鿿]{1,4}(?<![的了来去装修买换退吗过])(?![一-鿿])']
  - as: name
    after: '(?:[Mm]y name is|\bDear|^Hi|^Hello) (?:M(?:rs?|s)\.? )?'
    linked: false
    shapes: ['(?!Customer|Amazon|Seller|Sir|Valued|All|Every|There|Kitty|Guys|God|Lord)[A-Z][a-z]+(?: [A-Z][a-z]+)?(?=[,.!:]| and )']
