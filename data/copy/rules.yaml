# A pre-check, not legal advice. To change it, copy this file beside your notebook as copy-rules.yaml.
# Patterns are matched in lower case and simplified characters; a match inside `unless` is no problem.
# `certainty`: P was read in the statute or the platform's own page; S is second-hand; H is a house rule.
# `date` is when the rule was recorded here. Without `channels` or `pieces`, a rule holds for all.
format: 1
rules:
  - id: absolute
    pattern: 国家级|世界级|最高级|顶级|顶尖|极品|第一品牌|唯一|首选|万能|销量冠军|冠军|独一无二|绝无仅有|史无前例|无与伦比|(全网|全国|全球|世界|行业|销量|排名|品质|口碑)第一|第一名|no\.? ?1(?=.{0,4}[一-鿿])|史上最.|最(高档|高端|静音|好用|好吃|好看|显白|省电|佳|好|低|高|强|优|大|小|快|便宜|划算|先进|受欢迎|畅销|美|省|安静|舒适|安全|耐用|新科技|火|顶|牛|棒|值)
    unless: 最佳(食用|饮用|赏味|使用|保存|观看)(期|日期|时间|温度|方法|距离)|最好(在|于|先|不要|用[^的，。！ ]{2}|是|冷藏|放|避免|每|搭配|能)|最[高低大小](温度|气温|功率|容量|转速|音量|承重|支持|可|档位|档[下时]|尺码|码|号)|(本店|本品牌|本系列|我们家|自家)[^，。]{0,6}最.|唯一(识别|编码|码|标识)
    source: Advertising Law of China, art. 9(3); SAMR guide No. 6 of 2023
    certainty: P; the word list and its exceptions S
    date: 2027-01-02
    reason: {en: An absolute claim., zh: 使用了绝对化用语。}
    fix: {en: State the specific benefit instead., zh: 改为具体、可证实的描述。}
  - id: ranking
    pattern: '#\s?1\b|\bnumber one\b|\bno\. ?1\b|best[- ]?sell\w+|top[- ]rated|\b(the|world.s|america.s) (best|finest|greatest)\b|\b(best|finest|greatest|\w+est) (\w+ ){0,3}(in the world|on earth|ever|on the market|of all time|money can buy)\b|\bunbeatable\b|lowest price'
    source: Unverifiable rankings
    certainty: H
    date: 2027-01-02
    reason: {en: A ranking that reviews cannot show., zh: 评论无法证明的排名。}
    fix: {en: State the specific benefit instead., zh: 改为具体、可证实的描述。}
  - id: figure_source
    pattern: \d+(\.\d+)?\s?%\s?(以上)?的?(好评|用户|买家|顾客|消费者|满意|回购|推荐|人|评论|评价)|(好评|满意|回购|推荐|复购)(率|度)\D{0,4}\d+(\.\d+)?%?|销量\D{0,3}\d+|[七八九]成(以上)?的?(用户|买家|顾客)
    unless: (?s)^(?=.*(来源|统计|数据|\d\s?条))(?=.*(20\d\d|日期不详)).*
    source: Advertising Law of China, art. 11
    certainty: P
    date: 2027-01-02
    reason: {en: "A figure without its source, scope and period.", zh: 数据没有注明来源、范围和时间。}
    fix: {en: Add the sample and the period., zh: 补充样本量和统计时间。}
  - id: medical
    pattern: 治疗|治愈|治好|根治|疗效|药效|消炎|抗炎|抗癌|防癌|降血[压糖脂]|抗过敏|药到病除|(替代|代替|取代|告别)\S{0,3}药|助眠|减肥|瘦身|燃脂|降胆固醇|排毒|增强免疫|提高免疫|(预防|缓解|改善|告别)\S{0,3}(病|炎|失眠|便秘|湿疹|疼痛)|\b(cures?|cured|heals?|anti-inflammatory)\b|\b(lowers?|reduces?|controls?|regulates?) (\w+ )?(cholesterol|blood (pressure|sugar)|inflammation)|\b(lose|losing|shed) (weight|pounds|fat)|weight[- ]loss|burns? fat|boosts? (\w+ )?immun\w+|\b(treats?|prevents?|relieves?) (\w+ )?(acne|eczema|pain|disease|cancer|anxiety|insomnia|infections?|diabetes|depression)
    source: Advertising Law of China, art. 17; applied to English as a house rule
    certainty: P
    date: 2027-01-02
    reason: {en: Medical wording for ordinary goods., zh: 普通商品使用了医疗用语。}
    fix: {en: "Remove it, even if a buyer wrote it.", zh: 请删除，即使出自买家评论。}
  - id: disparagement
    pattern: 吊打|完爆|碾压|秒杀(同行|同类|大牌|其他|所有)|(比|胜过|远超)\S{0,3}(其他品牌|别家|同行|竞品|同类)|(其他品牌|别家|同行|竞品)\S{0,4}(差|垃圾|不行|劣质)|\b(better than|unlike|beats) (any |all |the )?(other brands?|competitors?|rivals?|competition)
    source: Advertising Law of China, art. 13; applied to English as a house rule
    certainty: P
    date: 2027-01-02
    reason: {en: It runs down rivals., zh: 贬低了其他经营者的商品。}
    fix: {en: Speak of your own product only., zh: 只描述自己的商品。}
  - id: patent
    pattern: 专利
    unless: (?s)^.*(专利号|zl ?\d{6}).*
    source: Advertising Law of China, art. 12
    certainty: P
    date: 2027-01-02
    reason: {en: A patent claim without its number., zh: 提到专利却没有专利号。}
    fix: {en: Add the patent number or remove the claim., zh: 请注明专利号或删除。}
  - id: person
    pattern: (?<![明官店])[一-鿿]{2,3}(同款|代言|倾情推荐)|[李王张刘陈杨赵黄周吴](女士|先生|小姐)
    source: Advertising Law of China, art. 33
    certainty: P
    date: 2027-01-02
    reason: {en: It may use a person's name., zh: 可能使用了他人的名义。}
    fix: {en: Remove it unless they consented in writing., zh: 未取得书面同意的请删除。}
  - id: review_request
    pattern: 好评\S{0,4}(返|送|领|有礼|红包)|(给|打|来|留|求|赏)(我们)?(个|一个)?(五星|5星|满分|好评)|(修改|删除|撤销|改|删)(一下|下|掉|个|成)?(您的)?(评价|差评|评论|好评)|(请|麻烦|欢迎|记得|帮忙)\S{0,4}(追评|追加评价)|晒图\S{0,2}(返|送)|\b(chang|updat|revis|remov|edit|delet|reconsider)\w* (your|the) (\w+ )?(review|rating|feedback)|\b(leave|give|write) (us )?a (\S+ ){1,2}(review|rating)
    source: Taobao review rules, 2021; Amazon review policy
    certainty: S for Taobao, P for Amazon
    date: 2027-01-02
    reason: {en: "It asks for a good or changed review, or rewards one.", zh: 索要、诱导好评或要求改评。}
    fix: {en: Remove the request., zh: 请删除这类请求。}
  - id: testimonial
    pattern: \b(i|i'm|i've|my)\b|我(?!们|的?(肌肤|生活))|亲测|本人
    pieces: [emotional_copy, feature_copy, data_copy, key_points, headline, bullet, description, scene, body, highlights]
    source: 16 CFR 465; Advertising Law of China, art. 28
    certainty: P
    date: 2027-01-02
    reason: {en: It speaks in a buyer's voice., zh: 使用了买家口吻，属于虚构体验。}
    fix: {en: Write as the seller., zh: 请以商家身份表述。}
  - id: amazon_reviews
    pattern: \breview(s|ers?)?\b|\bstars?\b|★|\brated\b|\b(buyers|customers|shoppers|fans) (say|love|praise|call|agree|rave|keep)|["“][^"”]{8,}["”]|好评|评论
    channels: [amazon]
    pieces: &listing [any, emotional_copy, feature_copy, key_points, title, highlights, bullet, description, search_terms]
    source: Amazon detail page rules
    certainty: P
    date: 2027-01-02
    reason: {en: "A listing may not hold reviews, ratings or testimonials.", zh: 商品页不得引用评论、评分或证言。}
    fix: {en: State the benefit without the buyers., zh: 只写卖点，不提买家评价。}
  - id: amazon_contact
    pattern: '[$£€¥]\s?\d[\d.,]*|https?://\S+|www\.\S+|\S+@\S+\.\w+|\b\w+\.com\b|\d{3}[ -]\d{3}[ -]\d{4}'
    channels: [amazon]
    pieces: *listing
    source: Amazon detail page rules
    certainty: P
    date: 2027-01-02
    reason: {en: "A listing may not hold prices, links or contact details.", zh: 商品页不得出现价格、链接或联系方式。}
    fix: {en: Remove it., zh: 请删除。}
  - id: amazon_promotion
    pattern: free shipping|hot item|on sale|limited time|buy now|\d+% off|100% quality|special offer
    channels: [amazon]
    pieces: [any, title, highlights]
    source: Amazon title rules
    certainty: P
    date: 2027-01-02
    reason: {en: A promotional phrase., zh: 含有促销用语。}
    fix: {en: Remove it., zh: 请删除。}
  - id: amazon_symbols
    pattern: '[!$?_{}^¬¦]+'
    channels: [amazon]
    pieces: [title]
    source: Amazon title rules
    certainty: P
    date: 2027-01-02
    reason: {en: A character that titles may not hold., zh: 标题不得使用该符号。}
    fix: {en: Remove it., zh: 请删除。}
  - id: amazon_repetition
    pattern: \b(?!(?:and|for|the|with)\b)(\w{3,})\b(?=(?:.*?\b\1\b){2})
    channels: [amazon]
    pieces: [title]
    source: Amazon title rules
    certainty: S
    date: 2027-01-02
    reason: {en: A word is used more than twice., zh: 同一个词出现超过两次。}
    fix: {en: Use it twice at most., zh: 最多保留两次。}
  - id: amazon_bullets
    pattern: '[™®☀-➿🀀-🫿]|refund|money[- ]back|eco[- ]friendly|environmentally friendly|anti-?(bacterial|microbial)'
    channels: [amazon]
    pieces: [any, bullet, key_points, feature_copy]
    source: Amazon bullet rules
    certainty: S
    date: 2027-01-02
    reason: {en: "Bullets may not hold emoji, ™, refund guarantees or this claim.", zh: 五点描述不得含表情、™、退款保证或此类宣称。}
    fix: {en: Remove it., zh: 请删除。}
  - id: google_editorial
    pattern: '[!?]{2,}|[☀-➿🀀-🫿]+|\bclick here\b|\*\w+\*'
    channels: [google]
    source: Google Ads editorial policy
    certainty: S
    date: 2027-01-04
    reason: {en: "Ads may not hold repeated marks, emoji or such gimmicks.", zh: 广告不得使用重复标点、表情或此类噱头。}
    fix: {en: Remove it., zh: 请删除。}
  - id: google_exclamation
    pattern: '(?<!!)!(?!!)'
    channels: [google]
    pieces: [headline]
    source: Google Ads editorial policy
    certainty: S
    date: 2027-01-04
    reason: {en: A headline may not hold an exclamation mark., zh: 广告标题不得使用感叹号。}
    fix: {en: Remove it., zh: 请删除。}
  - id: douyin_emoji
    pattern: '[☀-➿🀀-🫿]+'
    channels: [douyin]
    pieces: [any, title]
    source: Douyin title rules
    certainty: S
    date: 2027-01-02
    reason: {en: Titles may not hold emoji., zh: 标题不得使用表情符号。}
    fix: {en: Remove it., zh: 请删除。}

# `width` counts a Chinese character as 2; `length` counts characters. `count` is how many to write.
# With `figures: false`, data-backed lines are marked as not for the listing.
channels:
  general: {pieces: {}}
  taobao: {certainty: S, pieces: {title: {width: 60}, bullet: {count: 5}}}
  tmall: {certainty: assumed, pieces: {title: {width: 60}, bullet: {count: 5}}}
  jd: {certainty: assumed, pieces: {title: {width: 60}, bullet: {count: 5}}}
  douyin: {certainty: S, pieces: {title: {width: 60}, bullet: {count: 5}}}
  xiaohongshu: {certainty: S, pieces: {title: {width: 40}, scene: {}, body: {length: 1000}, tags: {}}}
  # Amazon's title limit is 75 since 2026-07-27.
  amazon:
    certainty: S
    figures: false
    pieces: {title: {length: 75}, highlights: {length: 125}, bullet: {count: 5, shortest: 10, length: 255}, description: {length: 2000}, search_terms: {length: 249}}
  google:
    certainty: P for the counts, S for the widths
    pieces: {headline: {count: 8, width: 30}, description: {count: 4, width: 90}}
