# What a listing is made of, besides the phrase book. Patterns are for text in lower case.

# Wording that suits only some goods: [its words, what their reviews often say].
senses:
  - ['\bskin\b|肌肤|肤质|肤感|毛孔', '\b(?:skin|face|fabric|wear)\b|肤|脸|穿']
  - ['\bhair\b|头发|秀发|塑型', '\bhair\b|头发|发质|吹']
  - ['taste|flavor|delicious|\bbite\b|\bdrink|入口|口感|一口|尝|美味|回味|嚼', 'tast|flavor|\beat|drink|吃|喝|口感']
  - ['little faces|\bkids?\b|\bchild|孩子', '\b(?:kids?|child\w*|sons?|daughters?|grand\w+|year.olds?)\b|孩|宝宝|儿子|女儿']
  - ['\bpets?\b|宠物', '\b(?:dogs?|cats?|pets?|pupp\w+)\b|猫|狗|宠物']
  - ['\baudio\b|\bmusic\b|\blows\b|音质|越听', 'sound|audio|listen|音质|音效|听']
  - ['\bsheets\b|\bpaper\b', '\bpaper\b|\bpages?\b']
  - ['\bpockets\b|\bwear it|\boutfit|usual size|上身|穿', '\b(?:wear\w*|wore|pockets)\b|穿']
  - ['妆', '妆|涂']
  - ['\bscent\b|香味|香气', 'smell|scent|fragran|香|味道']
  - ['\bbends\b', 'flexib|\bbend|kink']
  - ['房间|住着|酒店|交通|地理|往返|配套完善', '酒店|房间|入住']
# Benefits that say little of the product itself. They are used only with a fact that backs them.
minor: 'packag|包装|日期'
# Facts that plainly back a point: [the fact, the point]. Others do by the phrase book's `words`,
# but for the `measures` among them.
backs:
  - ['^weighs (?:only |just )?(?:[\d.]+ ?(?:oz|ounces|g\b|grams)|[0-2](?:\.\d+)? ?(?:lb|pound))|(?<!净)重约?\d{1,3}(?:\.\d)?[克g]', '^lightweight$|easy to carry|^重量轻|机身轻薄|小巧便携']
  - ['lumen|流明', 'bright light|亮度足']
  - ['\d ?mah|hours? of (?:play|batt|run)|runs up to|battery life|续航|充电一次|一次充电|待机', 'long battery life|续航久']
  - ['\d ?(?:watts?|w|hp|rpm)\b|\d+w大?功率|\d万?转', 'powerful performance|动力足|风力够大|干得快|dries quickly']
  - ['\d ?db\b|分贝', 'runs quietly|噪音小']
  - ['drop.test|shock.?(?:proof|absor)|防摔', 'protects well|survives drops|防护好|耐摔']
  - ['steel|reinforced|solid (?:brass|wood|metal)|aluminum|double.stitched|heavy.duty', '^(?:sturdy build|durable|well made|solid metal build)$']
  - ['woofer|tweeter|drivers?\b|扬声器|动圈', 'good sound quality|音质好']
  - ['\d(?:英寸|寸)', '屏幕够大']
  - ['\d ?(?:liters?|quarts?|gallons?|cu)\b|capacity|\d升', 'plenty of room|容量够大']
  - ['\bsizes\b|\d码', 'fits well|true to size|尺码合身']
  - ['\d (?:colors|shades)|\d色', 'nice color|颜色好看']
  - ['nonstick|dishwasher|machine wash', 'easy to clean']
  - ['声波|[震振]动|表活', '清洁效果好']
  - ['速冻|冷链|现摘|产地直发', '很新鲜']
measures: >-
  oz ounce lb pound gram kg ml inch cm mm ft feet meter hour minute second day month year pack count set piece size watt includ control fit design weigh resistant
  long layer padd 克 千克 公斤 毫升 厘米 毫米 英寸 分钟 小时 净含量 规格 数量 功率 重量 尺寸 配方 gb
# Facts that rule wording out: [the fact, the wording].
ruled_out:
  - ['fragrance[- ]free|unscented|scent[- ]free|无香', '\bscent\b|\bsmells\b|香']
  - ['unflavou?red|原味', 'rich flavor|浓']
  - ['unsweetened|无糖', '\bsweet\b|甜']
  - ['hand wash|dry clean', 'easy to clean|machine|cleanup']
  - ['corded|\bwired\b|有线', 'battery|cordless|续航|充电']
  - ['\bmatte\b|哑光', 'shine|gloss|光泽']

# Facts that back no benefit share a bullet by theme: [English heading, Chinese heading, words].
themes:
  - [In the box, 随附配件, '\binclud|comes with|^附|赠|随附|内含']
  - [Care, 清洁养护, 'wash|wipe|dishwasher|水洗|机洗|手洗']
  - [Compatibility, 适配范围, '\bfits\b|compatib|works (?:with|on)|streams|适配|兼容']
  - [Power, 供电续航, 'batter|charg|\bwatts?\b|mah\b|runs (?:up to|for)|续航|充电|电池|功率']
  - [Ingredients, 成分配方, 'organic|gmo|vegan|(?:gluten|caffeine|sugar|dairy|fragrance|paraben)[- ]free|acid\b|vitamin|extract|ingredient|配方|成分|配料|添加|不含|酿造|精粹']
  - [Materials, 材质用料, 'steel|aluminum|brass|cotton|leather|rubber|silicone|wood|bamboo|nylon|polyester|viscose|glass|ceramic|plastic|\btpu\b|bpa|coating|\bboard\b|finish\b|stitch|材质|面料|钢|合金|棉|橡胶|金属|网面']
  - [Controls, 功能模式, '\bmodes?\b|settings?\b|button|remote|timer|voice|\bapp\b|模式|档|定时|语音']
  - [Protection, 防护性能, 'waterproof|water.resistant|\bipx?\d|drop test|warranty|防水|保修|质保']
  - [Specifications, 规格参数, '\d ?-?(?:inch|in\b|ft\b|feet|cm|mm|oz|fl oz|lbs?\b|g\b|kg|ml|liter|quart|gallon)|weigh|\bsizes?\b|pack of|set of|pieces|\d(?:英寸|寸|克|千克|毫升|升|斤|码|粒)|净含量|净重|尺寸']
# A title has no room for these facts, and no heading is made of them.
not_in_title: '[:：,，]|^(?:weighs|includes|made|comes|has|holds|available|with)\b|wash|\bonly\b|warranty|\boff\b|^[附含低]|可选|保质期'
# How a fact goes on from "It": as it is, or after "is". Any other is a thing that it features.
predicate: '^(?:weighs|includes|comes|has|holds|fits|works|runs|lasts|streams|controls|floats|adjusts|installs|steeps|folds|charges|supports|measures|contains|connects|keeps|makes|uses|covers|heats|dries|serves|reaches|plays|stores|protects|requires)\b'
quality: '^(?:made|available|\w+able (?:with|from|to)|compatible|designed|suitable|rated|tested|drop tested|lined|fully)\b|^(?:[\w.-]+ ){0,2}(?:[\w-]*(?:\w\wable|proof|resistant|free|safe)|long|wide|tall|thick|organic|wrapped|lined|unscented|certified)$|\bsafe to\b|^[\w-]+ed$'
# A bare measure, which prose leaves to the bullets; and things that take "a".
measure: '^(?:(?:pack|set) of \d+|[\d. x/-]+ ?(?:fl oz|[a-z]+)(?: \(.*\))?|ages .*|.* only|.*\bsize\b.*\d.*)$'
countable: '^(?!an? |\d+ \w+s\b)(?:(?!with |and |for )\S+ )*(?:handle|blade|body|cable|cord|design|finish|tip|grip|wall|coating|bottle|bag|button|microphone|warranty|core|lid|edge|nozzle|poster|sheath|guard|case|frame|base|battery|motor|screen|display|strap|closure|texture|formula|clip|filter|timer|remote|charger|pump|jar|cover|lining|zipper|pocket|sole|lens|sensor|switch|stand|hook|box|pouch|brush|head|shell|bumper|adapter|port|light|lock|seal|tank|tray|surface)(?: (?:with|and|for) .*)?$'
# A sentence of the phrase book that starts with its verb.
verb: '(?:Keeps|Gives|Fits|Feels|Goes|Leaves|Soaks|Relieves|Cuts|Makes|Holds|Lays|Gets|Takes|Helps|Stays|Shows|Works|Does|Stands|Adds|Runs|Looks|Brings|Puts|Lets|Turns|Offers|Delivers|Handles|Tackles|Finds|Eases|Follows|Comes|Has|Sits|Folds|Blends|Dries|Heats) '
# A fact that is also a search term.
searched: '(?!.*\b(?:only|available|with|in|and|off)\b)[a-z-]+(?: [a-z-]+){0,2}'
units: oz lb lbs ml ft mm cm kg fl

# Words before the product's type that no shopper searches by, or that only the seller may claim.
no_search_term: >-
  cheapo new old older newer original previous current regular normal standard basic simple typical particular specific exact entire whole second third next
  extra spare cheap cheaper expensive inexpensive decent real actual different similar single big bigger large larger small smaller long longer short
  shorter full main usual average quality lovely beautiful pretty cute cool fun fancy defective broken size sized type style brand name foot inch
  black white red blue green yellow pink purple brown gray grey silver gold orange clear light dark heavy thick thin high low top free strong weak
  rubber plastic metal leather vinyl nylon steel glass wood wooden cotton silicone brass wireless electric duty tasting looking working
# What a use loses as a search term.
unsearched: '^(?:the whole|the|an?) |(?<=gift)ing(?: to)?| use$| and .*| hair or'
# Praise that shoppers search by.
searched_praise: '\b(?:durable|sturdy|lightweight|compact|comfortable|soft|quiet|flexible|bright|sharp|stylish|versatile|warm|gentle|accurate|powerful)\b'
# Other names for one type of product.
synonyms: [
  [earbuds, earphones], [headphones, headset], [phone case, phone cover], [flashlight, torch], [hair dryer, blow dryer, hairdryer], [frying pan, skillet, fry pan],
  [moisturizer, lotion, cream], [backpack, rucksack, daypack], [sneakers, trainers], [mug, cup], [water bottle, flask], [cable, cord, wire],
  [charger, power adapter], [notebook, journal, notepad], [sofa, couch], [rug, carpet], [blanket, throw], [pillow, cushion], [leash, lead],
  [cat litter, kitty litter], [dog, puppy, canine], [cat, kitty], [treats, snacks], [vacuum, vac], [trash can, garbage bin, wastebasket],
  [faucet, tap], [light bulb, lightbulb], [lamp, light], [pruner, pruning shears, clippers], [scissors, shears], [wrench, spanner],
  [hose, hosepipe], [sprayer, mister], [grill, bbq, barbecue], [wiper blades, windshield wipers], [car, auto, vehicle], [bike, bicycle, cycling],
  [tv, television], [mic, microphone], [speaker, loudspeaker], [amp, amplifier], [pick, plectrum], [glue, adhesive], [marker, felt pen],
  [candy, sweets], [cookies, biscuits], [chips, crisps], [soda, pop], [sunscreen, sunblock], [perfume, fragrance], [cleanser, face wash],
  [nail polish, nail lacquer], [razor, shaver], [sweater, jumper, pullover], [pants, trousers], [dress, frock], [doll, figure], [plush, stuffed animal],
  [board game, tabletop game], [stroller, pushchair], [diapers, nappies], [refrigerator, fridge], [kettle, water boiler], [mount, holder, bracket],
  [container, storage box], [screen protector, screen guard], [power bank, portable charger], [watch, wristwatch], [tea, infusion]]
