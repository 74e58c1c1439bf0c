title:
  en: Sentiment
  zh: 情感分析
purpose:
  en: How positive the words are, over time, and what buyers praise and complain about.
  zh: 评论的正负面比例和走势，以及买家称赞和抱怨的方面。
headline:
  en: "{positive:%} of {count:# review} read as positive and {negative:%} as negative."
  zh: "{count:,} 条评论中，{positive:%} 为正面，{negative:%} 为负面。"
headline_quota:
  en: In this star-quota sample of {count:# review}, {positive:%} read as positive and {negative:%} as negative.
  zh: 在这 {count:,} 条配额样本中，{positive:%} 为正面，{negative:%} 为负面。
most_praise:
  en: "Most praised: {aspect}."
  zh: 称赞最多的是{aspect}。
most_complaints:
  en: "Most complained about: {aspect}."
  zh: 抱怨最多的是{aspect}。
shares:
  en: "{count:,} of {of:# review} are negative ({negative:%}); {positive:%} are positive, {mixed:%} mixed and {neutral:%} neutral."
  zh: "{of:,} 条评论中有 {count:,} 条负面（{negative:%}）；正面 {positive:%}，褒贬不一 {mixed:%}，中性 {neutral:%}。"
complaint:
  en: "{aspect:^}: complaints in {complaints:# review} ({share:%}), against praise in {praise:,}."
  zh: "{aspect}：{complaints:,} 条评论抱怨（{share:%}），{praise:,} 条称赞。"
praise:
  en: "{aspect:^}: praise in {praise:# review} ({share:%}), against complaints in {complaints:,}."
  zh: "{aspect}：{praise:,} 条评论称赞（{share:%}），{complaints:,} 条抱怨。"
hidden_complaints:
  en: "Four or five stars with clearly negative words: {count:# review}."
  zh: "{count:,} 条评论打了四星或五星，文字却明显是负面的。"
misplaced_stars:
  en: "One or two stars with clearly positive words: {count:# review}."
  zh: "{count:,} 条评论打了一星或二星，文字却明显是正面的。"
no_aspect:
  en: No known aspect in {count:# review} ({share:%}).
  zh: "{count:,} 条评论（{share:%}）没有提到已知的方面。"
suggested:
  en: "Frequent subjects that you could add as aspects: {terms}."
  zh: 可考虑新增的高频方面：{terms}。
unscored:
  en: "Not scored: {count:# review} in other languages. model=\"multilingual\" scores them."
  zh: "{count:,} 条其他语言的评论未评分，可用 model=\"multilingual\" 评分。"
trend:
  en: The negative share ranges from {low:%} to {high:%}, and is {last:%} in the latest period
  zh: 负面比例在 {low:%} 到 {high:%} 之间，最近一期为 {last:%}
method:
  en: A trained model scores each review and each clause from the words alone, never the stars. A review is mixed when it has a fair share of both praise and complaint. The model also reads which aspect a clause judges, helped by word lists; a review counts once for each aspect and polarity. The model makes mistakes, so read the quotations before acting.
  zh: 模型只根据文字（不看星级）给每条评论和每个分句打分。称赞和抱怨都占相当比例的评论记为褒贬不一。分句评价的是哪个方面，也由模型结合词表判断；同一条评论对同一方面、同一倾向只计一次。模型会有误判，行动前请查看引文。
most_both:
  en: "{aspect:^} draws both the most praise and the most complaints."
  zh: 称赞和抱怨最多的都是{aspect}。
