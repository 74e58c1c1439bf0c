title:
  en: Alerts
  zh: 预警
purpose:
  en: What broke and when, by product; weak variants; and reports of harm.
  zh: 哪款商品在何时出了问题、表现差的规格，以及安全类反馈。
low_ratings:
  en: low ratings
  zh: 低分评价
all_products:
  en: All products
  zh: 全部商品
claim:
  en: "{product}: {subject} rose from {baseline:%} to {rate:%}"
  zh: "{product}：{subject}从 {baseline:%} 升至 {rate:%}"
alert:
  en: "{claim} ({count:,} of {reviews:,} reviews, {start:%Y-%m-%d} to {end:%Y-%m-%d})."
  zh: "{claim}（{start:%Y-%m-%d} 至 {end:%Y-%m-%d}，{reviews:,} 条中有 {count:,} 条）。"
watch:
  en: Watch, not yet certain. {claim} ({count:,} of {reviews:,} reviews, {start:%Y-%m-%d} to {end:%Y-%m-%d}).
  zh: 待观察，尚不确定。{claim}（{start:%Y-%m-%d} 至 {end:%Y-%m-%d}，{reviews:,} 条中有 {count:,} 条）。
stars:
  en: The rating went from {earlier_rating:.1f} to {rating:.1f}.
  zh: 评分从 {earlier_rating:.1f} 降到 {rating:.1f}。
words:
  en: "Words: {words}."
  zh: 关键词：{words}。
among_them:
  en: They include {points}.
  zh: 其中有{points}。
led_by:
  en: "{subject}, such as {points}"
  zh: "{subject}（如{points}）"
product_count:
  en: "{name} ({count:,})"
  zh: "{name}（{count:,} 条）"
harm_products:
  en: Most are of {products}.
  zh: 主要涉及{products}。
new_phrase:
  en: Watch, not yet certain. “{phrase}” is in {count:# complaint} since {start:%Y-%m-%d}, against {before} in {earlier:,} earlier reviews.
  zh: 待观察，尚不确定。{start:%Y-%m-%d} 以来有 {count:,} 条抱怨提到“{phrase}”，此前 {earlier:,} 条评论中只有 {before} 条。
variant:
  en: "{product}, variant {variant}: {subject} in {rate:%} of {reviews:,} reviews, against {baseline:%} for its other variants."
  zh: "{product}的“{variant}”规格：{subject}占 {reviews:,} 条评论的 {rate:%}，其他规格为 {baseline:%}。"
harm:
  en: "Possible harm, to be read by a person: {kind} in {count:# review}, {clear:,} of them clearly."
  zh: 疑似安全问题，请人工核实：{count:,} 条评论可能提到{kind}，其中 {clear:,} 条较明确。
none:
  en: No rating fell and no complaint rose beyond chance in {count:# review}.
  zh: 在 {count:,} 条评论中，没有超出随机波动的评分下降或抱怨上升。
no_fall:
  en: No rating fell beyond chance in {count:# review}.
  zh: 在 {count:,} 条评论中，没有超出随机波动的评分下降。
no_rise:
  en: No complaint rose beyond chance in {count:# review}.
  zh: 在 {count:,} 条评论中，没有超出随机波动的抱怨上升。
unread:
  en: Complaints and harm could not be checked in full, because only {count:,} of {of:,} reviews have Chinese or English text.
  zh: "{of:,} 条评论中只有 {count:,} 条有中文或英文内容，因此未能完整检查抱怨和安全问题。"
no_stars:
  en: Ratings could not be checked, because most reviews have none.
  zh: 多数评论没有评分，因此未能检查评分变化。
no_stars_quota:
  en: Ratings could not be checked, because the reviews were collected by star quota.
  zh: 评论按星级配额抓取，因此未能检查评分变化。
unscanned:
  en: Reviews with no date, and products with fewer than {least} dated reviews, could not be checked one by one.
  zh: 没有日期的评论，以及带日期的评论不足 {least} 条的商品，未能逐一检查。
no_reviews_since:
  en: There are no reviews since {since:%Y-%m-%d} to check.
  zh: "{since:%Y-%m-%d} 以来没有可供检查的评论。"
none_since:
  en: No alert since {since:%Y-%m-%d}.
  zh: "{since:%Y-%m-%d} 以来没有预警。"
headline:
  en: "{count:# alert}. First by harm, {start:%Y-%m-%d} to {end:%Y-%m-%d} — {claim}."
  zh: 共 {count} 条预警。影响最大的是{claim}（{start:%Y-%m-%d} 至 {end:%Y-%m-%d}）。
headline_harm:
  en: Possible harm is reported in {count:# review}.
  zh: 另有 {count:,} 条评论疑似涉及安全问题。
cannot:
  en: Changes over time cannot be checked. {reason}
  zh: 无法检查随时间的变化。{reason}
short_history:
  en: No product has the {least} dated reviews that this needs.
  zh: 没有哪款商品有所需的 {least} 条带日期的评论。
weak_variants:
  en: weak variants
  zh: 较差的规格
quota:
  en: Rating alerts are withheld, because a star quota would invent them. Complaints are compared within the same star level, and their rates are rates within it.
  zh: 配额样本会造出虚假的评分变化，因此不给出评分预警。抱怨只在相同星级内对比，比例也是该星级内的比例。
method:
  en: Each product's reviews are scanned in order for runs in which low ratings or a complaint exceed all earlier reviews. The bar is set by shuffling the dates 99 times, so that about 3 in 100 uneventful histories raise any alert. Incentivized reviews are left out. Alerts are ranked by the stars lost or the extra complaints, whichever is greater. Reports of harm are found by a trained model, and some will be false.
  zh: 按时间扫描每款商品的评论，找出低分或某种抱怨明显高于此前全部评论的时段。阈值由 99 次随机打乱日期确定，使没有异常的数据只有约 3% 会误报。带奖励的评论不参与。预警按丢失的星数或多出的抱怨数（取较大者）排序。安全类反馈由模型识别，会有误报。
