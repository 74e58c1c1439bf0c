# How a table of labels may be worded: in lower case, and headers without spaces or numbers.
headers:
  id: [id, 编号]
  review_id: [reviewid, commentid, 评论id, 评价id, 评论编号]
  text: [text, review, reviewtext, body, comment, content, 评论, 评论内容, 评价, 评价内容]
  point: [point, points, tag, tags, label, labels, issue, issues, problem, theme, 要点, 标签, 问题, 问题点, 问题标签, 问题类型, 问题分类]
  polarity: [polarity, sentiment, 倾向, 情感]
  makes: [makes, 是否提到]
polarity:
  negative: [negative, complaint, 负面, 抱怨, 差评]
  positive: [positive, praise, 正面, 称赞, 好评]
makes:
  true: ["true", "yes", "y", "1", "1.0", x, ✓, √, 是]
  false: ["false", "no", "n", "0", "0.0", 否]
no_point: ["", "-", "--", —, /, none, n/a, na, 无]
