title:
  en: Rating drivers
  zh: 扣分原因
purpose:
  en: Which complaints go with lost stars, who owns them, and why the rating changed.
  zh: 哪些抱怨伴随着丢星、归谁负责，以及评分为何变化。
headline_driver:
  en: "Complaints about {aspect} weigh most: they are associated with {rating_cost:.2f} stars off the average rating."
  zh: 关于{aspect}的抱怨影响最大，与平均分下降 {rating_cost:.2f} 星相关。
headline_frequent:
  en: The most frequent complaint is about {aspect}, in {count:# review}.
  zh: 最常见的抱怨是{aspect}，共 {count:,} 条。
headline_none:
  en: No complaint is clearly associated with lost stars.
  zh: 没有哪种抱怨与丢星明确相关。
no_complaints:
  en: No review complains about a known aspect.
  zh: 没有评论抱怨已知的方面。
driver:
  en: "{aspect:^}: {count:# complaint} ({share:%} of reviews), each associated with {stars_lost:.2f} fewer stars (95% interval {low:.2f} to {high:.2f}). Owner: {owner}."
  zh: "{aspect}：{count:,} 条抱怨（占评论 {share:%}），每条与少 {stars_lost:.2f} 星相关（95% 区间 {low:.2f}–{high:.2f}）。负责方：{owner}。"
unclear:
  en: "{aspect:^}: {count:# complaint}, with no clear loss of stars (95% interval {low:.2f} to {high:.2f})."
  zh: "{aspect}：{count:,} 条抱怨，未见明确的丢星（95% 区间 {low:.2f} 至 {high:.2f}）。"
rare:
  en: "{aspect:^}: {count:# complaint}, too few to tell what they cost."
  zh: "{aspect}：{count:,} 条抱怨，数量太少，无法估计影响。"
frequent:
  en: "{aspect:^}: {count:# complaint} ({share:%} of these reviews). Owner: {owner}."
  zh: "{aspect}：{count:,} 条抱怨（占这批评论的 {share:%}）。负责方：{owner}。"
quota:
  en: Stars lost are withheld, because a star quota would invent them. Complaints are ranked by frequency.
  zh: 配额样本会造出虚假的丢星数，因此不给出丢星估计，只按抱怨次数排序。
no_stars:
  en: There are no stars, so complaints are ranked by frequency.
  zh: 没有星级评分，只按抱怨次数排序。
few_stars:
  en: The ratings are too few or all alike, so complaints are ranked by frequency.
  zh: 评分太少或完全相同，只按抱怨次数排序。
about:
  en: complaints about {aspect}
  zh: 关于{aspect}的抱怨
part:
  en: "{cause} ({stars:+.2f})"
  zh: "{cause}（{stars:+.2f}）"
noise:
  en: From {date:%Y-%m-%d} the rating went from {before:.2f} to {after:.2f}, which is within noise (±{margin:.2f}).
  zh: "{date:%Y-%m-%d} 起评分从 {before:.2f} 变为 {after:.2f}，在随机波动范围内（±{margin:.2f}）。"
explained:
  en: From {date:%Y-%m-%d} the rating went from {before:.2f} to {after:.2f}, associated mainly with {causes}.
  zh: "{date:%Y-%m-%d} 起评分从 {before:.2f} 变为 {after:.2f}，主要与{causes}相关。"
unexplained:
  en: From {date:%Y-%m-%d} the rating went from {before:.2f} to {after:.2f}; neither the product mix nor any one complaint explains it.
  zh: "{date:%Y-%m-%d} 起评分从 {before:.2f} 变为 {after:.2f}，商品结构和单项抱怨都解释不了。"
short_periods:
  en: "There are fewer than {least} ratings on one side of {date:%Y-%m-%d}: too few to explain a change."
  zh: "{date:%Y-%m-%d} 前后有一侧的评分不足 {least} 个，无法解释变化。"
chronic:
  en: "{product} rates low throughout: {rating:.2f} from {count:# review} ({shrunk:.2f} allowing for sample size), against {mean:.2f} overall."
  zh: "“{product}”一直偏低：{count:,} 条评论平均 {rating:.2f}（考虑样本量后为 {shrunk:.2f}），总体为 {mean:.2f}。"
hover:
  en: "{reviews:,} reviews, {stars_lost:.2f} stars each (95% interval {low:.2f} to {high:.2f}); {rating_cost:.3f} off the average"
  zh: "{reviews:,} 条评论，每条 {stars_lost:.2f} 星（95% 区间 {low:.2f}–{high:.2f}），拉低平均分 {rating_cost:.3f}"
axis:
  en: stars lost per review with the complaint
  zh: 每条含此抱怨的评论少得的星数
chart:
  en: Counting how often each occurs, complaints about {aspect} go with the most lost stars
  zh: 结合出现次数，关于{aspect}的抱怨伴随的丢星最多
chart_frequent:
  en: Complaints about {aspect} are the most frequent
  zh: 关于{aspect}的抱怨最多
method:
  en: Ratings are regressed on all complaints at once, within each product and allowing for review length, because unhappy buyers write more. Stars lost is the gap for one review with the complaint; the ranking multiplies it by how often the complaint occurs. These are associations, not proof of cause.
  zh: 在同一商品内，把评分对所有抱怨同时做回归，并扣除评论长度的影响（不满的买家写得更长）。丢星数指单条含此抱怨的评论少得的星数，排序时再乘以出现比例。这些是相关关系，不能证明因果。
