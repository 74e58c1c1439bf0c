title:
  en: Points
  zh: 具体问题与优点
purpose:
  en: The specific complaints and praise, each named and counted, with where it is concentrated.
  zh: 找出具体的问题和优点，逐项命名、计数，并指出集中在哪些商品。
counted:
  en: "“{name}” ({count:,})"
  zh: "“{name}”（{count:,} 条）"
headline_negative:
  en: "Top complaints: {points}."
  zh: 最多的问题：{points}。
headline_positive:
  en: "Top praise: {points}."
  zh: 最多的称赞：{points}。
none:
  en: No specific complaint or praise recurs in these reviews.
  zh: 这批评论中没有反复出现的具体问题或优点。
negative:
  en: Complaints
  zh: 问题
positive:
  en: Praise
  zh: 优点
point:
  en: "{name:^}: {count:# review} ({share:%})."
  zh: "{name}：{count:,} 条（{share:%}）。"
place:
  en: "{name} ({count:,}; {rate:%} of its reviews)"
  zh: "{name}（{count:,} 条，占 {rate:%}）"
concentrated:
  en: Concentrated in {places}.
  zh: 集中在{places}。
rising:
  en: Commoner in the latest quarter of the reviews.
  zh: 在最近四分之一的评论中明显增多。
falling:
  en: Rarer in the latest quarter of the reviews.
  zh: 在最近四分之一的评论中明显减少。
particular:
  en: Particular to {name}
  zh: "{name} 特有的问题"
sharp:
  en: "{name:^}: {count:# review}; {rate:%} here, against {elsewhere:%} elsewhere."
  zh: "{name}：{count:,} 条；这里占 {rate:%}，其他商品为 {elsewhere:%}。"
coverage:
  en: What the points leave out
  zh: 未归入的抱怨
uncovered:
  en: Of {of:# review} with a complaint, {count:,} ({share:%}) make none of these points. In {bare:,} of those it is only a verdict, such as "awful"; the rest are rare, or were not recognised.
  zh: 含抱怨的 {of:,} 条评论中，有 {count:,} 条（{share:%}）未归入任何问题。其中 {bare:,} 条只有“太差了”之类的笼统评价，其余为个别情况或未能识别。
no_complaints:
  en: No review was read as complaining.
  zh: 没有读到抱怨。
count_negative:
  en: kinds of complaint
  zh: 项问题
count_positive:
  en: kinds of praise
  zh: 项优点
not_covered:
  en: of complaining reviews not covered
  zh: 含抱怨的评论未归入
chart_negative:
  en: “{name:^}” is the commonest complaint, in {count:# review}
  zh: 最多的问题是“{name}”，共 {count:,} 条
chart_positive:
  en: “{name:^}” is the commonest praise, in {count:# review}
  zh: 最多的称赞是“{name}”，共 {count:,} 条
method:
  en: A trained model picks out the clauses that say something specific about this product, and those that mean the same are grouped into points. A point's name has to be borne out by its reviews' own words. A review counts once for each point that it makes. Counts are on the low side, since unusual wordings are missed, and some mentions are wrong, so read the quotations before acting. A point is concentrated in a product where it is at least twice as common as elsewhere, beyond chance.
  zh: 由训练好的模型挑出对本商品有具体说法的分句，再把意思相同的归为一项。名称必须有评论原话支撑。每条评论对每一项只计一次。少见的说法可能漏掉，所以条数偏低，也会有个别误判，行动前请先看引文。某商品中的出现率达到其他商品的两倍以上、且并非偶然，才算“集中”。
new:
  en: New to the codebook
  zh: 编码表中没有的新问题
unfound:
  en: "No review here was found to make {names}. If some do, answer the codebook's questions on it."
  zh: "没有找到提到{names}的评论。如果确实有，请回答编码表就此提出的问题。"
