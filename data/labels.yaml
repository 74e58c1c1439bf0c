# How a table of labels may be worded, in lower case.
headers:
  id: [id, 编号]
  text: [text, review, comment, content, 评论, 评论内容, 评价, 评价内容]
  point: [point, points, tag, tags, label, labels, 要点, 标签, 问题点]
  polarity: [polarity, sentiment, 倾向, 情感]
  makes: [makes, 是否提到]
polarity:
  negative: [negative, complaint, 负面, 抱怨, 差评]
  positive: [positive, praise, 正面, 称赞, 好评]
makes:
  true: ["true", "yes", "y", "1", "1.0", 是]
  false: ["false", "no", "n", "0", "0.0", 否]
no_point: ["", "-", none, None, 无]
