title: {en: Weekly brief, zh: 每周简报}
title_focus: {en: "Weekly brief: {focus}", zh: "每周简报：{focus}"}
empty: {en: There are no reviews in this period., zh: 这段时间没有评论。}
size:
  en: "{count:# new review}, {bad:,} to answer."
  zh: "新增 {count:,} 条评论，其中 {bad:,} 条需要回复。"
lead_harm:
  en: "Read first: {count:# report} of harm."
  zh: "请先核实 {count:,} 条安全问题反馈。"
lead_possible_harm:
  en: "Read first: {count:# report} of possible harm."
  zh: "请先核实 {count:,} 条疑似安全问题的反馈。"
lead_new: {en: "New: {names}.", zh: "新问题：{names}。"}
lead_worse: {en: "Worse than usual: {names}.", zh: "比平时多：{names}。"}
lead_top: {en: "Most complained of: {points}.", zh: "最常见的抱怨：{points}。"}
new_reviews: {en: new reviews, zh: 新增评论}
bad_reviews: {en: to answer, zh: 待回复}
unread:
  en: "Only the stars were read of {count:# review} with no Chinese or English words."
  zh: "有 {count:,} 条评论没有中文或英文文字，只统计了评分。"
more: {en: "{count:,} more are in the table.", zh: "另有 {count:,} 条，见表格。"}
more_undrafted:
  en: "{count:,} more are in the table, with drafts for the first {most:,}."
  zh: "另有 {count:,} 条，见表格；前 {most:,} 条附有回复草稿。"

harm_heading: {en: Reports of harm, zh: 安全问题反馈}
harm: {en: "{kind:^}: “{clause}” ({label})", zh: "{kind}：“{clause}”（{label}）"}
possible_harm: {en: "Possibly {kind}: “{clause}” ({label})", zh: "疑似{kind}：“{clause}”（{label}）"}
no_harm: {en: None was found in these reviews., zh: 这些评论中没有发现。}

new_heading: {en: Seen for the first time, zh: 首次出现的问题}
no_new: {en: No new problem stands out., zh: 没有明显的新问题。}
no_earlier: {en: There are no earlier reviews to compare with., zh: 还没有更早的评论可供比较。}
counted: {en: "“{name}”: {count:# review}.", zh: "“{name}”：{count:,} 条。"}
once: {en: "Said once: “{name}”.", zh: "仅 1 条：“{name}”。"}
product: {en: "Product: {product}.", zh: "商品：{product}。"}
mostly: {en: "Several products, among them {product}.", zh: "涉及多款商品，包括{product}。"}

known_heading: {en: Known problems, zh: 已知问题}
first_heading: {en: Problems, zh: 主要问题}
known:
  en: "“{name}”: {count:# review}, against a usual {usual}."
  zh: "“{name}”：{count:,} 条，平时约 {usual} 条。"
worse: {en: Worse., zh: 明显增多。}
better: {en: Better., zh: 明显减少。}
steady: {en: Steady., zh: 基本持平。}
worse_for:
  en: "Worse for {product}: {count:,}, against {usual}."
  zh: "{product}明显增多：{count:,} 条，平时约 {usual} 条。"
product_now:
  en: "{product}: {count:,} of {of:# review} are bad, against {earlier:,} of {among:,} before. Worse."
  zh: "{product}：{of:,} 条评论中有 {count:,} 条差评，此前 {among:,} 条中有 {earlier:,} 条。明显增多。"
product_lately:
  en: "{product}: {count:,} of {of:# review} in the last four weeks are bad, against {earlier:,} of {among:,} before. Worse."
  zh: "{product}：近四周 {of:,} 条评论中有 {count:,} 条差评，此前 {among:,} 条中有 {earlier:,} 条。明显增多。"
their_words: {en: "They speak of {words}.", zh: "其中多次提到{words}。"}
lead_product: {en: "More bad reviews than usual: {names}.", zh: "差评比平时多：{names}。"}
no_known: {en: None came up., zh: 本期没有出现。}
unmarked:
  en: “Usual” is for this many reviews. Counts with no mark are too small to call worse, better or steady.
  zh: “平时”已按本期评论数折算。没有标注的问题，数量还不足以判断增减。

fix_heading: {en: Fixes, zh: 已整改的问题}
fix:
  en: "“{name}”, fixed on {fixed:%Y-%m-%d}: {count:,} of {of:# review} since, against {earlier:,} of {among:,} before."
  zh: "“{name}”于 {fixed:%Y-%m-%d} 整改：此后 {of:,} 条评论中有 {count:,} 条，此前 {among:,} 条中有 {earlier:,} 条。"
fix_fell: {en: It has fallen., zh: 已明显减少。}
fix_not_fallen: {en: It has not clearly fallen., zh: 没有明显减少。}
fix_too_few:
  en: "Too early to tell: it takes {more_needed:# more review} without it."
  zh: "还无法判断：需要再有 {more_needed:,} 条评论且都不再提到。"
fix_unseen: {en: There is no earlier rate to compare with., zh: 整改前没有可比的记录。}

reply_heading: {en: "Bad reviews, most urgent first", zh: 差评（按紧急程度排序）}
reply: {en: "{label}\n“{text}”\nDraft reply: {reply}", zh: "{label}\n“{text}”\n回复草稿：{reply}"}
wordless: {en: "{label}\nDraft reply: {reply}", zh: "{label}\n回复草稿：{reply}"}
no_bad: {en: There are none., zh: 本期没有差评。}

method:
  en: "A review is to be answered if it has one or two stars, reads as negative with under four, or reports harm. The usual count is from the 500 latest earlier reviews, or eight times this period's if that is more. Worse and better are exact one-sided tests, corrected for the number of problems and products looked at. Steady means that neither twice nor half the usual rate is plausible. A problem is new if no earlier review makes its point or says anything like it. Reports of harm are found by a model, and are buyers' unverified claims. Reviews after a fix may still be of goods sold before it."
  zh: "一星或两星、低于四星且文字偏负面、或涉及安全问题的评论需要回复。“平时”取此前最近的 500 条评论；本期评论数的八倍更多时取八倍。增多和减少用单侧精确检验判断，并按检验的问题和商品数量校正。“持平”指既不太可能翻倍，也不太可能减半。此前没有评论提到同一要点或类似说法的，算首次出现。安全问题由模型识别，且未经核实。整改后的评论仍可能针对整改前售出的商品。"
