# Phrases for the synthetic samples. {a|b} is one of the two, at random. All names are invented.
en:
  joiner: ". "
  end: [".", ".", "!"]
  brands:
    Lumivox: [Air 2, Air Pro, Sport, Mini, Studio]
    Tarnwave: [Drift, Drift Plus, Peak, Nova, Loop]
    Orvik: [Pebble, Pebble Max, Trail, Halo, Go]
  variants: [Black, White, Sage, Navy]
  planted:
    defect: {brand: Lumivox, product: Air 2, variant: Sage, aspect: battery}
    failure: {month: 2025-11, aspect: delivery}
    strength: {brand: Tarnwave, aspect: sound}
  openings:
    - "{Bought|Got|Ordered} these for my {son|daughter|husband|wife|dad|sister}"
    - "I use them for {commuting|running|work calls|the gym|travel|podcasts}"
    - "I have had them for {a week|two weeks|a month|about three months} now"
    - "These replaced {an old wired pair|a pair I lost|my work headset}"
  wishes:
    - "I wish {the case was smaller|the case had a strap|there were more ear tips|they came with more ear tips|they had a volume button}"
  verdicts:
    high: ["{Very|Really|So} happy with them", "Would {definitely |happily |}buy again", "{Easy|Happy} to recommend", "No regrets {at all|so far}"]
    middle: ["They are okay, nothing special", "Not sure I would buy them again", "Fine as a spare pair"]
    low: ["I am {returning them|sending them back}", "{Very|Really} disappointed", "I would not buy these again"]
  aspects:
    sound:
      weight: 5
      praise: ["The sound is {wonderfully clear|crisp and balanced|rich and warm|excellent}", "{Deep|Punchy|Great} bass {without any boom|on every track}", "Sound quality is {superb|far better than I expected} {for music|for films|on calls}"]
      complaint: ["The sound is {tinny|muffled|flat and dull} {on calls|with music|even at full volume}", "The bass is {weak|disappointing|almost missing}"]
    battery:
      weight: 4
      praise: ["Battery life is {great|excellent|impressive}", "The battery {easily lasts|lasts me} {a full work day|all week|a long flight}", "Charging is {quick and easy|really fast}"]
      complaint: ["The {left|right} earbud battery drains {within an hour|in minutes|overnight}", "Battery life is {awful|very poor|terrible}", "The battery {died after a week|will not hold a charge}"]
    comfort:
      weight: 3
      praise: ["They are {very|really|surprisingly} comfortable {for long sessions|in small ears|under a hat}", "Light and comfy {even after hours|on long walks}"]
      complaint: ["They get uncomfortable after {half an hour|an hour}", "They keep falling out {when I jog|when I chew|of my ears}"]
    connectivity:
      weight: 3
      praise: ["Pairing with my {phone|laptop|tablet} was {quick and easy|effortless}", "The bluetooth connection is {rock solid|stable and strong}"]
      complaint: ["The bluetooth connection {keeps dropping|is unreliable} {outdoors|in my pocket|on the train}", "Pairing with my {laptop|tablet} is a {pain|nightmare}"]
    price:
      weight: 2
      praise: ["{Great|Excellent|Good} value for the money", "The price is {very fair|hard to beat}"]
      complaint: ["{A bit|Far too} expensive for what you get", "They are overpriced"]
    delivery:
      weight: 2
      praise: ["{Shipping|Delivery} was {fast|very quick|right on time}", "They arrived {two days |a day |}early"]
      complaint: ["{Shipping|Delivery} was {terribly slow|delayed again and again}", "The parcel arrived {two weeks|ten days|very} late", "The courier {lost the parcel|left it stuck at the depot} for {a week|days}"]
    service:
      weight: 1
      praise: ["Customer service was {friendly and helpful|quick to help}"]
      complaint: ["Customer service {never replied|was useless|was rude}"]
    appearance:
      weight: 1
      praise: ["The design is {sleek|lovely|neat and modern}"]
      complaint: ["The glossy case is ugly {after a few scratches|up close}"]
zh:
  joiner: "，"
  end: ["。", "。", "！", ""]
  brands:
    沐岚: [清泉壶, 云朵壶, 小方壶, 旅行壶, 恒温壶]
    禾屿: [听雨壶, 晨光壶, 竹影壶, 大肚壶, 迷你壶]
    栖泊: [暖冬壶, 白露壶, 细口壶, 家庭壶, 养生壶]
  variants: [奶白, 雾蓝, 抹茶绿, 曜石黑]
  planted:
    defect: {brand: 沐岚, product: 清泉壶, variant: 抹茶绿, aspect: leaks}
    failure: {month: 2025-11, aspect: delivery}
    strength: {brand: 禾屿, aspect: noise}
  openings:
    - "给{妈妈|父母|朋友|孩子|同事}买的"
    - "放在{办公室|宿舍|厨房|卧室}用"
    - "用了{一周|半个月|一个多月|几天}才来评价"
    - "家里的旧水壶用了{三年|好多年}"
  wishes:
    - "希望{电源线能再长一点|电源线可以加长|能加个水位刻度|以后可以加上刻度|能出大一号的}"
  verdicts:
    high: ["{总体|整体|}很满意", "{会|还会}推荐给朋友", "下次还来这家买", "家里人都{很喜欢|说好}"]
    middle: ["只能说一般", "凑合用吧", "中规中矩"]
    low: ["{很|太|非常}失望", "不会再买了", "已经准备退货"]
  aspects:
    performance:
      weight: 5
      praise: ["烧水{很快|特别快|速度非常快}", "{几分钟|一会儿}就烧开了很方便", "保温效果{很好|不错|超出预期}"]
      complaint: ["烧水{太慢了|特别慢|慢得让人着急}", "保温效果{很差|不行}"]
    noise:
      weight: 4
      praise: ["{工作时|用的时候|晚上用}{很安静|声音很小|几乎没有噪音}", "{静音|安静}得让人惊喜"]
      complaint: ["{噪音很大|声音太大|有点吵}", "{底座|壶身}嗡嗡响得厉害"]
    appearance:
      weight: 3
      praise: ["{外观|造型}{简约好看|很漂亮|大方耐看}", "颜值{很高|在线}"]
      complaint: ["实物{有点丑|比较难看}"]
    quality:
      weight: 2
      praise: ["做工{精细|很扎实|不错}", "质量{很好|没得说}"]
      complaint: ["{壶盖|把手|壶嘴}做工粗糙", "质量{很差|不行}"]
    leaks:
      weight: 0.4
      praise: ["倒水{不漏水|不会滴水}"]
      complaint: ["{壶底|把手那里|接缝处}{一直漏水|渗水很严重}", "用了{两天|一周|几次}就漏水"]
    scent:
      weight: 1.5
      praise: ["{没有|一点都没有}{异味|塑料味}"]
      complaint: ["{塑料味|异味}{很重|洗了几遍还在}"]
    price:
      weight: 2
      praise: ["价格{实惠|很划算|比商场便宜}", "性价比{很高|不错}"]
      complaint: ["{有点|还是太}贵", "刚买完就降价"]
    delivery:
      weight: 2
      praise: ["{物流|发货|快递}{很快|特别快|很给力}", "第二天就到了"]
      complaint: ["{物流|快递}{太慢了|慢得离谱}", "{十天|半个月|两周}才收到", "快递{卡在中转站|在仓库积压}{一周不动|没人处理}"]
    service:
      weight: 1
      praise: ["客服{很耐心|回复及时|态度很好}"]
      complaint: ["客服{态度很差|一直不理人|只会敷衍}"]
