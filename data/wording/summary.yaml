title:
  en: Summary
  zh: 概览
purpose:
  en: Counts, stars, volume and rating over time, products, variants and data quality.
  zh: 评论量、星级分布、时间走势、商品与规格，以及数据质量。
scope:
  en: "{count:# review}"
  zh: "{count:,} 条评论"
scope_products:
  en: "{count:# review} of {products:,} products"
  zh: "{products:,} 款商品的 {count:,} 条评论"
headline_rated:
  en: "{scope}, averaging {rating:.2f} stars; {low:%} give one or two."
  zh: "{scope}，平均 {rating:.2f} 星，一星和二星占 {low:%}。"
headline_quota:
  en: "{scope}. The export seems to take a set number from each star level, so it cannot show how common bad reviews are."
  zh: "{scope}，看来是按星级定量抓取的，因此无法从中得出好评率或差评率。"
headline_unrated:
  en: "{scope}, without star ratings."
  zh: "{scope}，没有星级评分。"
no_stars:
  en: There are no star ratings; the sentiment agent reads the words instead.
  zh: 没有星级评分，可用情感分析从文字判断好坏。
stars:
  en: "{five:%} of {of:# rating} are five stars, and {low:%} ({count:,}) are one or two."
  zh: "{of:,} 个评分中，五星占 {five:%}，一星和二星占 {low:%}（{count:,} 条）。"
volume:
  en: Reviews run from {first:%Y-%m-%d} to {last:%Y-%m-%d}; the busiest period starts on {peak:%Y-%m-%d}, with {count:,}.
  zh: 评论时间从 {first:%Y-%m-%d} 到 {last:%Y-%m-%d}，{peak:%Y-%m-%d} 起的一期最多，有 {count:,} 条。
steady:
  en: "The rating is steady: {after:.2f} since {since:%Y-%m-%d}, against {before:.2f} before."
  zh: 评分平稳：{since:%Y-%m-%d} 以来为 {after:.2f}，此前为 {before:.2f}。
rose:
  en: The rating rose to {after:.2f} since {since:%Y-%m-%d}, from {before:.2f} before.
  zh: 评分上升：{since:%Y-%m-%d} 以来为 {after:.2f}，此前为 {before:.2f}。
fell:
  en: The rating fell to {after:.2f} since {since:%Y-%m-%d}, from {before:.2f} before.
  zh: 评分下降：{since:%Y-%m-%d} 以来为 {after:.2f}，此前为 {before:.2f}。
rating_hover:
  en: "{label}: {rating:.2f} from {rated:# rating} (95% interval {low:.2f} to {high:.2f})"
  zh: "{label}：{rating:.2f}，{rated:,} 个评分（95% 区间 {low:.2f}–{high:.2f}）"
brands:
  en: Of {count:,} brands, {name} has the most reviews ({share:%}).
  zh: "{count:,} 个品牌中，{name}的评论最多（{share:%}）。"
products:
  en: Of {count:,} products, {name} has the most reviews ({share:%}).
  zh: "{count:,} 款商品中，“{name}”的评论最多（{share:%}）。"
variants:
  en: Of {count:,} variants, {name} has the most reviews ({share:%}).
  zh: "{count:,} 种规格中，“{name}”的评论最多（{share:%}）。"
extremes:
  en: "{worst} rates lowest ({worst_rating:.2f} from {worst_count:,}) and {best} highest ({best_rating:.2f} from {best_count:,})."
  zh: "“{worst}”评分最低（{worst_rating:.2f}，{worst_count:,} 条），“{best}”最高（{best_rating:.2f}，{best_count:,} 条）。"
without:
  en: Without the {count:# incentivized or copied review}, the rating goes from {before:.2f} to {after:.2f}.
  zh: 去掉 {count:,} 条有奖励或雷同的评论后，平均分从 {before:.2f} 变为 {after:.2f}。
without_count:
  en: Without the {count:# incentivized or copied review}, {left:,} remain.
  zh: 去掉 {count:,} 条有奖励或雷同的评论后，还剩 {left:,} 条。
clean:
  en: No row was flagged or set aside.
  zh: 没有被标记或排除的行。
set_aside:
  en: repeated rows
  zh: 重复行
method:
  en: Rows exported twice count once. The latest quarter of the ratings is compared with the rest, and a change is named only if it exceeds its 95% interval. Products are ranked after pulling small samples toward the overall mean.
  zh: 重复导出的行只计一次。把最近四分之一的评分与此前对比，变化超出 95% 区间才称为上升或下降。商品排名前，先把小样本的评分向总体均值收缩。
