title:
  en: Marketing copy
  zh: 营销文案
purpose:
  en: Headlines, selling points and replies to complaints, each backed by the reviews.
  zh: 有评论依据的标题、卖点和差评回复。
headline:
  en: "For {name}, lead with {aspects}: “{line}”"
  zh: "{name}宜主打{aspects}：“{line}”"
this_product:
  en: this product
  zh: 这款商品
no_praise:
  en: Buyers favour nothing clearly enough to advertise, so only replies are written. Add reviews or choose another focus.
  zh: 没有哪个方面得到买家足够明确的认可，因此只生成了回复。请补充评论或更换对象。
thin:
  en: Few aspects are clearly favoured, so there are fewer selling points than usual.
  zh: 得到明确认可的方面较少，卖点比通常少。
several_brands:
  en: These reviews cover several brands ({names}). Choose one, as in focus="{first}".
  zh: 这批评论涉及多个品牌（{names}），请指定一个，例如 focus="{first}"。
no_review:
  en: Review {review} is not among these reviews. Take an id from reviews.frame.
  zh: 这批评论中没有编号 {review}，请从 reviews.frame 的 id 列选取。
assumed_limit:
  en: This channel's title limit was not found, so Taobao's is assumed.
  zh: 未查到该渠道的标题长度限制，暂按淘宝的执行。
not_for_listing:
  en: "; not for the listing, which may not cite reviews"
  zh: "（不可用于商品页：该渠道禁止引用评论）"
period:
  en: "{first:%Y-%m} to {last:%Y-%m}"
  zh: "{first:%Y-%m}至{last:%Y-%m}"
undated:
  en: dates unknown
  zh: 日期不详
praise:
  en: "{aspect:^} is praised in {count:,} of {of:,} reviews ({period})."
  zh: "{of:,} 条评论中有 {count:,} 条称赞{aspect}（{period}）。"
balance:
  en: That is {favour:%} of the {opinions:,} opinions on it.
  zh: 占相关评价 {opinions:,} 条的 {favour:%}。
rating:
  en: "{share:%} of {ratings:,} ratings are 4 or 5 stars, and the average is {rating:.1f} stars ({period})."
  zh: "{ratings:,} 条评分中 {share:%} 为 4 星或 5 星，平均 {rating:.1f} 星（{period}）。"
complaint:
  en: "{aspect:^} draws complaints in {count:# review}."
  zh: "{count:,} 条评论抱怨{aspect}。"
point:
  en: Well-liked {aspect}
  zh: "{aspect}出色"
emotional_warm:
  en: "{feeling}: {name}\n{point}. {feeling}.\n{feeling}, with {name}\n{point}. {feeling}."
  zh: "{name}，{feeling}\n{point}，{feeling}\n{feeling}，就选{name}\n{point}，{feeling}"
emotional_plain:
  en: "{name}: {felt}\n{feeling}"
  zh: "{name}：{feeling}\n{feeling}"
emotional_lively:
  en: "Say hello to {name}. {feeling}!\n{point}? Yes, please. {feeling}!"
  zh: "{name}来啦！{feeling}\n{point}！{feeling}"
emotional_spare:
  en: "{point}, for the everyday moments\n{point}. Go on, treat yourself.\n{point}: one small thing that makes the day"
  zh: "{point}，让日常多一点喜欢\n{point}，好好犒劳自己\n{point}，小细节里的好心情"
feature:
  en: "{name}: {lower}, {second}\n{first}. {second:^}. That's {name}.\n{first}, {second}"
  zh: "{name}：{first}，{second}\n{first}，{second}，尽在{name}\n{first}，{second}"
feature_fact:
  en: "{fact:^}, {lower}"
  zh: "{fact}，{lower}"
feature_spare:
  en: "{point}, where it counts\n{point}, time after time\n{point}, plain and simple"
  zh: "{point}，实实在在\n{point}，用过就知道\n{point}，细节见用心"
data_rating:
  en: "{rating:.1f} stars on average across {ratings:,} ratings ({period})"
  zh: "{ratings:,} 条评分，平均 {rating:.1f} 星（{period}）"
data_count:
  en: "{count:,} of {of:,} reviews praise the {aspect} ({period})"
  zh: "{of:,} 条评论中，{count:,} 条称赞{aspect}（{period}）"
data_balance:
  en: "{favour:%} of {opinions:,} opinions on {aspect} are positive ({of:,} reviews, {period})"
  zh: 谈到{aspect}的 {opinions:,} 条评价中，{favour:%} 是称赞（共 {of:,} 条评论，{period}）
data_plain:
  en: "{aspect:^}, singled out for praise in {count:,} of {of:,} reviews ({period})"
  zh: "{aspect}获 {count:,} 次称赞（共 {of:,} 条评论，{period}）"
bullet:
  en: "{point}: {feeling}"
  zh: "{point}：{feeling}"
about:
  en: the {aspects}
  zh: "{aspects}方面"
about_order:
  en: your order
  zh: 这次购物
advice:
  en: Please send us your order number and a few details so that we can look into it.
  zh: 请把订单号和具体情况发给客服，我们为您核实。
blank:
  en: "[your remedy here]"
  zh: "【请填写补偿方案】"
caring:
  en: We're sorry that {subject} let you down, and thank you for telling us. We would like to hear exactly what happened, so please message us whenever it suits you.
  zh: 很抱歉{subject}让您失望了，也谢谢您如实告诉我们。我们很想了解具体情况，方便时请随时联系客服。
explanatory:
  en: Thank you for raising this, and we're sorry about {subject}. {advice}
  zh: 感谢您的反馈，{subject}没能让您满意，非常抱歉。{advice}
compensatory:
  en: We're sorry about {subject}, and we would like to put it right with {remedy}. Please message us with your order number.
  zh: 很抱歉{subject}给您添了麻烦。我们愿为您提供{remedy}，请联系客服并告知订单号。
chart:
  en: Buyers praise {aspect} most
  zh: 买家称赞最多的是{aspect}
method:
  en: An aspect is used only if at least 65% of the opinions on it are praise. Every line passes the channel's rules, and a model's lines also pass a check of their numbers, quotations and product facts. The checks are a pre-check, not legal advice.
  zh: 只使用称赞占 65% 以上的方面。每句文案都经过渠道规则检查，模型写的句子还要核对数字、引文和商品事实。这些只是预检，不构成法律意见。
