# How shops write titles. Patterns are matched without regard to letter case.

before_brand: '^(?:\s*(?:[【\[(（][^】\])）]*[】\])）]|the\b|(?:brand )?new\b|20\d\d\b年?|新款|新品|正品|官方|二手|京东(?:超市|自营|国际)|\d+[ -]?(?:pack|pcs)(?: of)?))+\s*'

# Never a brand by itself, though a title may open with it.
descriptive: >-
  professional|pro|premium|portable|lightweight|compact|mini|large|small|heavy|ultra|super|smart|electric|wireless|digital|automatic|universal|genuine|original|replacement|upgraded|classic|deluxe|organic|natural|stainless|travel|home|baby|kids|wom[ae]n'?s?|men'?s?|unisex|black|white|for|and|with|家用|智能|儿童|男士|女士|男装|女装|适用|适配|进口|全自动|婴幼?儿|新生儿|宝宝|孕妇|成人|学生|老人|宠物|车载|户外|便携|无线|电动|加厚|纯棉|不锈钢|玻璃|多功能|大容量|[春夏秋冬]季

# Brands of several words, which titles alone cannot tell from a brand and its line ("Apple iPhone").
long_brands: >-
  (?:dr|mrs?|st)\b\.? ?[a-z']+|(?:hamilton beach|black ?(?:&|\+|and) ?decker|russell hobbs|morphy richards|tommee tippee|fisher[ -]price|instant pot|west bend|magic chef|le creuset|la roche[ -]posay|estee lauder|burt's bees|arm (?:&|and) hammer|bang (?:&|and) olufsen|harman kardon|western digital|new balance|under armour|calvin klein|ralph lauren|tommy hilfiger|michael kors|north face)\b

# Tells one model of a line from another, so it stays in the short name and is no type.
edition: '(?:mini|pro|max|plus|ultra|lite|air|se|fe|xl)+'

# In a Chinese title: nouns that are no kind of goods, and the endings of those that are.
not_a_type: '.*[色款版装级型式量效感度性比质]|京东|官方|旗舰店?|正品|礼[物盒品]|品牌|产品|商品|外观|价格|物流|功能|效果|声音|味道|速度|屏幕|电池|材料|客厅|卧室|家庭|孩子|时尚|品类'
goods: '.*[机器瓶壶杯锅箱柜车鞋裤衣裙衫巾霜乳膏液灯床椅桌包表扇刷壳膜]'

measure: '(?<![A-Za-z\d])(?:ac)?\d[\d,./]*[ -]?(?:w|watts?|v|volts?|hz|k?g|lbs?|oz|ounces?|ml|l|[mc]?m|in|inch(?:es)?|ft|cu|[gtm]b|mah|p|k|ea|pack|pcs|count|ct|speeds?|heat|in-1|yard|piece)(?![A-Za-z\d])|(?<![A-Za-z\d-])20[0-3]\d(?![A-Za-z\d-])'

# A spare part or an accessory, where this stands before any "with".
accessory: >-
  \b(?:replacement|spare|refills?|accessor(?:y|ies)|oem|(?:trim|repair|filter|mounting|hanging) kit)\b|配件|替换|支架$|(?:滤网|滤芯|遥控器|充电器|数据线)(?:$| ?\d)|(?:保护|手机|钢化)[壳套膜]|防尘罩|挡风板
# The same, where it is what the title calls the thing: a "Filter Jug" is no filter.
accessory_noun: >-
  (?<!charging )\b(?:case|cover|protector)s?\b|\b(?:attachment|holder|bracket|adapter|filter|tray|plate|turntable|bulb|fuse|charger|cable|strap|part)s?(?: \S*\d\S*)*$
# And where it is made for another product of the set: a brand of the set follows, or its usual type.
made_for: '(?:\b(?:for(?: use with)?|fits|compatible with) (?:(?:most|all|any) )?|适用于?|适配) ?(?=(.{1,40}))'
