# What a listing is made of, besides the phrase book. Patterns are for text in lower case.

# Words of a point that buyers need not use to make it. They must use all its others.
mere_praise: >-
  good great nice well pretty looks lovely pleasant handy right plenty lot lots very really performance build feel feels operation option time does long
  好 很 够 足 高 强 佳 棒 不错 好看 漂亮 效果 比较 性能 方便 合适 适合 好用 体验 有 又 可 得 着 丰富 反应 重量 材质 测量
# Praise that uses a point's words in another sense.
idioms: '\bclean(?:s|ed)? (?:up|easily)|\bfits? (?:the bill|my (?:needs|budget))|\bfit and finish'
# Wording that suits only some goods: [its words, what their reviews often say].
senses:
  - ['\bskin\b|肌肤|肤质|肤感|毛孔', '\b(?:skin|face|fabric|wear)\b|肤|脸|穿']
  - ['\bhair\b|头发|秀发|塑型', '\bhair\b|头发|发质|吹']
  - ['taste|flavor|delicious|sweet tooth|sugary|\bspice|crunch|\bmeals?\b|\bfood\b|baked|\bbite\b|\bdrink|入口|口感|一口|尝|美味|回味|嚼', 'tast|flavor|\beat|drink|\bcook|\bbak(?:e|ing)|\bfood|吃|喝|口感']
  - ['little faces|\bkids?\b|\bchild|孩子', '\b(?:kids?|child\w*|sons?|daughters?|grand\w+|year.olds?)\b|孩|宝宝|儿子|女儿']
  - ['\bpets?\b|宠物', '\b(?:dogs?|cats?|pets?|pupp\w+)\b|猫|狗|宠物']
  - ['\baudio\b|\bmusic\b|\blows\b|音质|越听', 'sound|audio|listen|音质|音效|听']
  - ['\bsheets\b|\bpaper\b', '\bpaper\b|\bpages?\b']
  - ['\bpockets\b|\bwear it|\boutfit|usual size|上身|穿', '\b(?:wear\w*|wore|pockets)\b|穿']
  - ['too tight', '\b(?:wear\w*|wore|snug\w*|my (?:i?phone|head|feet|hands?))\b']
  - ['lifts away dirt', '\b(?:dirt\w*|grime|stains?|greas\w+|dust|residue|oily|makeup)\b']
  - ['plenty of light', '\bbright|lumen|\bbulbs?\b']
  - ['清洁到位', '[洗刷扫拖擦吸].{0,4}干净|清洁[力能效]']
  - ['出风|风量', '风[力量速]|吹']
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
  - ['\d ?(?:watts?|w|v|volts?|amps?|hp|rpm)\b|\d+w大?功率|\d万?转', 'powerful performance|动力足|风力够大|干得快|dries quickly']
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
  - [In the box, 包装清单, '\binclud|comes with|^附|赠|随附|内含']
  - [Care, 清洁养护, 'wash|wipe|dishwasher|水洗|机洗|手洗']
  - [Compatibility, 适配范围, '\bfits\b|compatib|works (?:with|on)|streams|适配|兼容']
  - [Power, 供电续航, 'batter|charg|\bwatts?\b|mah\b|runs (?:up to|for)|续航|充电|电池|功率']
  - [Ingredients, 成分配方, 'organic|gmo|vegan|(?:gluten|caffeine|sugar|dairy|fragrance|paraben)[- ]free|acid\b|vitamin|extract|ingredient|配方|成分|配料|添加|不含|酿造|精粹']
  - [Materials, 材质用料, 'steel|aluminum|brass|cotton|leather|rubber|silicone|wood|bamboo|nylon|polyester|viscose|glass|ceramic|plastic|\btpu\b|bpa|coating|\bboard\b|finish\b|stitch|材质|面料|钢|合金|棉|橡胶|金属|网面']
  - [Controls, 功能模式, '\bmodes?\b|settings?\b|button|remote|timer|voice|\bapp\b|模式|档|定时|语音']
  - [Protection, 防护性能, 'waterproof|water.resistant|\bipx?\d|drop test|防水']
  - [Warranty, 售后保障, 'warranty|保修|质保']
  - [Specifications, 规格参数, '\d ?-?(?:inch|in\b|ft\b|feet|cm|mm|oz|fl oz|lbs?\b|g\b|kg|ml|liter|quart|gallon)|weigh|\bsizes?\b|pack of|set of|pieces|\d(?:英寸|寸|克|千克|毫升|升|斤|码|粒)|净含量|净重|尺寸']
# Allergens and cautions are no features: they get a heading of their own.
warning: '(?:contains?|traces? of|processes|processed).*\b(?:milk|eggs?|wheat|soy|\w*nuts?|gluten|\w*fish|sesame|latex|small parts)\b(?![- ]free)|allergen(?![- ]free|ic)|warning|caution|hazard|^not (?:for|suitable|intended|included)|not included|sold separately|^(?:do not|keep (?:out|away))|supervis|过敏原|致敏|不适[宜用合]|不宜|禁[用止]|请勿|慎用|不能(?:代替|替代)|需[另自][购备]'
# A title has no room for these facts, and no heading is made of them.
not_in_title: '[:：,，]|^(?:contains|weighs|includes|made|comes|has|holds|available|with)\b|wash|\bonly\b|warranty|\boff\b|^[附含低]|可选|保质期'
# How a fact goes on from "It": as it is, or after "is". Any other is a thing that it features.
predicate: '^(?:weighs|includes|comes|has|holds|fits|works|runs|lasts|streams|controls|floats|adjusts|installs|steeps|folds|charges|supports|measures|contains|connects|keeps|makes|uses|covers|heats|dries|serves|reaches|plays|stores|protects|requires)\b'
quality: '^(?:made|available|\w+able (?:with|from|to)|compatible|designed|suitable|rated|tested|drop tested|lined|fully)\b|^(?:[\w.-]+ ){0,2}(?:[\w-]*(?:\w\wable|proof|resistant|free|safe)|long|wide|tall|thick|organic|wrapped|lined|unscented|certified)$|\bsafe to\b|^[\w-]+ed$'
# A bare measure, which prose leaves to the bullets; and things that take "a".
measure: '^(?:(?:pack|set) of \d+|[\d. x/-]+ ?(?:fl oz|[a-z]+)(?: \(.*\))?|ages .*|.* only|.*\bsize\b.*\d.*)$'
countable: '^(?!an? |no |\d+ \w+s\b)(?:(?!with |and |for )\S+ )*(?:handle|blade|body|cable|cord|design|finish|tip|grip|wall|coating|bottle|bag|button|microphone|warranty|core|lid|edge|nozzle|poster|sheath|guard|case|frame|base|battery|motor|screen|display|strap|closure|texture|formula|clip|filter|timer|remote|charger|pump|jar|cover|lining|zipper|pocket|sole|lens|sensor|switch|stand|hook|box|pouch|brush|head|shell|bumper|adapter|port|light|lock|seal|tank|tray|surface)(?: (?:with|and|for) .*)?$'
# Things that take none; and facts that cannot join a list, being a list or a sentence themselves.
no_article: '^(?!\w+[^s]s )(?:(?!with |and |for |of |in |on |to |up )\S+ )*(?:\w+[^sui'']s|technology|construction|protection|control|support|insulation|padding|stitching|charging|storage|suction|cancell\w+|fabric|cotton|leather|steel)(?: (?:with|and|for|of) .*)?$|^(?:an?|bluetooth) '
no_phrase: '[,:;]|.\s(?:is|are|comes?|has|holds|fits|folds|keeps|makes|opens|locks|removes|detaches|adjusts|prevents|stays|lets|shuts|turns|rotates) |\bincluded$'
# A sentence of the phrase book that starts with its verb.
verb: '(?:Keeps|Gives|Fits|Feels|Goes|Leaves|Soaks|Relieves|Cuts|Makes|Holds|Lays|Gets|Takes|Helps|Stays|Shows|Works|Does|Stands|Adds|Runs|Looks|Brings|Puts|Lets|Turns|Offers|Delivers|Handles|Tackles|Finds|Eases|Follows|Comes|Has|Sits|Folds|Blends|Dries|Heats) '
# A fact that is also a search term.
searched: '(?!.*\b(?:only|available|with|in|and|off|included|not?)\b)[a-z-]+(?: [a-z-]+){0,2}'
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
# Uses that make no natural tag.
untagged: '的|送'
# Praise that shoppers search by.
searched_praise: '\b(?:durable|sturdy|lightweight|compact|comfortable|soft|quiet|flexible|bright|sharp|stylish|versatile|warm|gentle|accurate|powerful)\b'
# Other names for one type of product.
synonyms: [
  [earbuds, earphones], [headphones, headset], [phone case, phone cover], [flashlight, torch], [hair dryer, blow dryer, hairdryer], [frying pan, skillet, fry pan],
  [moisturizer, moisturizing cream], [backpack, rucksack, daypack], [sneakers, trainers], [mug, coffee cup], [water bottle, flask], [cable, cord],
  [charger, power adapter], [notebook, journal, notepad], [sofa, couch], [rug, carpet], [blanket, throw], [pillow, cushion], [leash, lead],
  [cat litter, kitty litter], [dog toy, puppy toy], [cat toy, kitty toy], [dog treats, dog snacks], [vacuum, vacuum cleaner], [trash can, garbage bin, wastebasket],
  [faucet, tap], [light bulb, lightbulb], [pruner, pruning shears, clippers], [scissors, shears], [wrench, spanner],
  [garden hose, hose, water hose, hosepipe], [sprayer, mister], [grill, bbq, barbecue], [wiper blades, windshield wipers], [bike, bicycle],
  [tv, television], [mic, microphone], [speaker, loudspeaker], [amp, amplifier], [guitar pick, plectrum], [glue, adhesive], [marker, felt pen],
  [candy, sweets], [cookies, biscuits], [chips, crisps], [soda, pop], [sunscreen, sunblock], [perfume, fragrance], [cleanser, face wash],
  [nail polish, nail lacquer], [razor, shaver], [sweater, jumper, pullover], [pants, trousers], [dress, frock], [plush, stuffed animal],
  [board game, tabletop game], [stroller, pushchair], [diapers, nappies], [refrigerator, fridge], [kettle, water boiler], [mount, holder, bracket],
  [container, storage box], [screen protector, screen guard], [power bank, portable charger], [watch, wristwatch]]
