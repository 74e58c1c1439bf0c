title:
  en: Review brief
  zh: 评论简报
purpose:
  en: Every agent that applies, as one brief with ranked actions.
  zh: 汇总所有适用的分析，并给出行动排序。
title_focus:
  en: "Review brief: {focus}"
  zh: 评论简报：{focus}
conclusions:
  en: Conclusions
  zh: 结论
actions:
  en: What to do, most urgent first
  zh: 建议行动（按紧急程度排序）
action:
  en: "{rank}. {do}\nEvidence: {evidence}\nAgainst: {against}"
  zh: "{rank}. {do}\n依据：{evidence}\n保留意见：{against}"
no_week:
  en: A weekly report needs dates.
  zh: 周报需要日期。
no_action:
  en: Nothing in these reviews calls for action.
  zh: 这批评论中没有需要采取行动的事项。
on_product:
  en: " of {name}"
  zh: "，商品为{name}"
on_products:
  en: " across {products:,} products, {count:,} of them of {name}"
  zh: "，涉及 {products:,} 款商品，其中{name} {count:,} 条"
do_harm:
  en: "Read the reports of {problem}: {count:# review}{product}. Owner: {owner}."
  zh: "核实“{problem}”的反馈：{count:,} 条{product}。负责方：{owner}。"
do_ongoing:
  en: "Find the cause of the rise in {problem}: {count:# review}{product}. Owner: {owner}."
  zh: "查清{problem}增多的原因：{count:,} 条{product}。负责方：{owner}。"
do_over:
  en: "Confirm that the past rise in {problem} was explained: {count:# review}{product}. Owner: {owner}."
  zh: "确认此前{problem}增多的原因已查明：{count:,} 条{product}。负责方：{owner}。"
do_variant:
  en: "Inspect a variant for {problem}: {count:# review}{product}. Owner: {owner}."
  zh: "针对{problem}抽检这个规格：{count:,} 条{product}。负责方：{owner}。"
do_complaint:
  en: "Address {problem}: {count:# review}{product}. Owner: {owner}."
  zh: "解决{problem}：{count:,} 条{product}。负责方：{owner}。"
do_chronic:
  en: "Rework or retire {problem}, which rates low throughout its {count:# review}{product}. Owner: {owner}."
  zh: "考虑改进或下架{problem}：{count:,} 条评论的评分一直偏低{product}。负责方：{owner}。"
for_points:
  en: ", for {points}"
  zh: "，问题有{points}"
do_behind_complaints:
  en: "Close the gap to {product} on {problem}, a complaint in {count:,} of your reviews. Owner: {owner}."
  zh: "在{problem}上缩小与{product}的差距：我方有 {count:,} 条抱怨。负责方：{owner}。"
do_behind_praise:
  en: "Close the gap to {product} on {problem}, for which {count:,} of its reviews praise it. Owner: {owner}."
  zh: "在{problem}上缩小与{product}的差距：对方有 {count:,} 条称赞。负责方：{owner}。"
do_opening:
  en: "Win over the buyers of {product}, who complain of {problem} more than yours do: {count:# review}. Owner: {owner}."
  zh: "争取{product}的买家：他们比我方买家更常抱怨{problem}（{count:,} 条）。负责方：{owner}。"
against_harm:
  en: They are found by a model, and are buyers' unverified claims.
  zh: 这些反馈由模型识别，且未经核实。
against_ongoing:
  en: It rests on {of:# review}, and the buyers who write may have changed too.
  zh: 只基于 {of:,} 条评论，写评论的人群也可能变了。
against_over:
  en: It seems to have ended, and rests on {of:# review}.
  zh: 异常似乎已经结束，且只基于 {of:,} 条评论。
against_variant:
  en: It rests on {of:# review}; its buyers may differ from those of other variants.
  zh: 只基于 {of:,} 条评论，不同规格的买家也可能不同。
against_driver:
  en: This is an association, so a fix may win back less.
  zh: 这只是相关关系，改进后挽回的分数可能更少。
against_frequent:
  en: Frequency alone does not show what it costs.
  zh: 出现次数多不等于影响大。
against_chronic:
  en: Reviews say nothing of its sales or margin.
  zh: 评论反映不了销量和利润。
against_gap:
  en: The sides may draw different buyers, or collect reviews differently.
  zh: 各方的买家和评论收集方式可能不同。
failed:
  en: "These sections failed, and the rest stands: {names}."
  zh: 以下部分出错，其余不受影响：{names}。
unverified:
  en: "Left out because the evidence did not add up: {count:# finding}."
  zh: "{count} 条发现因证据对不上而未列入。"
team_fell_back:
  en: The team of writers failed or ran out of budget, so a single writer took over.
  zh: 多模型撰写失败或预算用尽，已改由单个模型撰写。
method:
  en: "Every figure is computed by code, and each finding's reviews were recounted before it went in. Actions are ranked by kind: harm, ongoing alerts, weak variants and costly complaints, then gaps to rivals. Reviewers are not a random sample of buyers. Each section gives its own method."
  zh: 所有数字均由程序计算，每条发现都重新核对过对应的评论。行动按类别排序：安全问题、仍在持续的预警、较差的规格和扣分多的抱怨，然后是与竞品的差距。写评论的人不是买家的随机样本。各部分的方法见对应章节。
