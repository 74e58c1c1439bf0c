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
do_harm:
  en: Have someone read the reports of harm.
  zh: 安排人工核实安全类反馈。
against_harm:
  en: They are found by pattern, and are buyers' unverified claims.
  zh: 这些反馈按句式识别，且未经核实。
do_ongoing:
  en: Find out what changed for this product.
  zh: 查清这款商品发生了什么变化。
against_ongoing:
  en: It rests on {of:# review}, and the buyers who write may have changed too.
  zh: 只基于 {of:,} 条评论，写评论的人群也可能变了。
do_over:
  en: Confirm that the cause of this episode was found.
  zh: 确认这次异常的原因已经查明。
against_over:
  en: It seems to have ended, and rests on {of:# review}.
  zh: 异常似乎已经结束，且只基于 {of:,} 条评论。
do_variant:
  en: Inspect this variant.
  zh: 抽检这个规格。
against_variant:
  en: It rests on {of:# review}; its buyers may differ from those of other variants.
  zh: 只基于 {of:,} 条评论，不同规格的买家也可能不同。
do_complaint:
  en: Work on the complaints about {aspect}.
  zh: 着手解决关于{aspect}的抱怨。
against_driver:
  en: This is an association, so a fix may win back less.
  zh: 这只是相关关系，改进后挽回的分数可能更少。
against_frequent:
  en: Frequency alone does not show what it costs.
  zh: 出现次数多不等于影响大。
against_praise:
  en: It is also praised in {count:# review}.
  zh: 另有 {count:,} 条评论对此表示称赞。
do_chronic:
  en: Rework or retire this product.
  zh: 考虑改进或下架这款商品。
against_chronic:
  en: Reviews say nothing of its sales or margin.
  zh: 评论反映不了销量和利润。
do_behind:
  en: Close the gap on {aspect}.
  zh: 缩小在{aspect}上的差距。
do_opening:
  en: Make more of your lead on {aspect}.
  zh: 在宣传中突出{aspect}上的优势。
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
