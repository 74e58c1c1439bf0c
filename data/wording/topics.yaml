title:
  en: Topics
  zh: 主题
purpose:
  en: The subjects that reviews dwell on (LDA), with their share, rating and trend.
  zh: 评论在谈什么（LDA 主题），以及各主题的占比、评分和走势。
headline:
  en: "{k} topics; the largest is “{label}” ({share:%})."
  zh: 共 {k} 个主题，最大的是“{label}”（{share:%}）。
unhappiest:
  en: The unhappiest is “{label}”, where {share:%} lean negative.
  zh: 负面最集中的是“{label}”，{share:%} 偏负面。
topic:
  en: "Topic {topic}, “{label}”: {share:%} ({count:# review})."
  zh: 主题 {topic}“{label}”：{share:%}（{count:,} 条）。
rated:
  en: Mean rating {rating:.1f}.
  zh: 平均 {rating:.1f} 星。
unrated:
  en: "{share:%} lean negative."
  zh: "{share:%} 偏负面。"
rising:
  en: Rising lately.
  zh: 近期上升。
falling:
  en: Falling lately.
  zh: 近期下降。
largest:
  en: "“{label}” is the main topic of {share:%} of reviews"
  zh: "{share:%} 的评论主要在谈“{label}”"
cloud:
  en: The commonest subjects are {words}
  zh: 最常出现的词是{words}
map:
  en: Topics that lie close together share their words
  zh: 位置越近的主题，用词越相似
keywords:
  en: The likeliest words of each topic
  zh: 各主题最主要的词
curve:
  en: "{k} topics: the most that stay about as coherent as the best"
  zh: 选定 {k} 个主题：一致性接近最佳时的最大主题数
by_period:
  en: "“{label}” moves most over time, from {low:%} to {high:%}"
  zh: "“{label}”随时间变化最大，在 {low:%} 到 {high:%} 之间"
by_brand:
  en: "“{label}” differs most between brands, from {low:%} to {high:%}"
  zh: "“{label}”在品牌间差异最大，从 {low:%} 到 {high:%}"
placed:
  en: reviews placed
  zh: 已归类
unplaced:
  en: with no topic word
  zh: 没有主题词
few_words:
  en: Only {count} subject words recur in these reviews, and topics need {least}. Add reviews or widen the filters.
  zh: 这批评论中反复出现的主题词只有 {count} 个，至少需要 {least} 个。请补充评论或放宽筛选。
too_many:
  en: These reviews can bear {most} topics at most, not {k}. Lower k or add reviews.
  zh: 这批评论最多支持 {most} 个主题，不足 {k} 个。请减小 k 或补充评论。
no_overlap:
  en: None of the saved model's words occurs in these reviews. Fit new topics instead.
  zh: 这批评论中没有已存模型的任何词，请重新建模。
method:
  en: LDA on {words:,} words and phrases, without bare opinions or brand names, fitted on {fitted:,} reviews. Every review is then given its main topic. Topics are groups of words that occur together, not verdicts.
  zh: 用 {words:,} 个词和短语（不含单纯的褒贬词和品牌名）在 {fitted:,} 条评论上拟合 LDA，再给每条评论标出主要主题。主题只是常常一起出现的词，不代表好坏。
