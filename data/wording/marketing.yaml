title:
  en: Marketing copy
  zh: 营销文案
this_product:
  en: this product
  zh: 这款商品
no_praise:
  en: Buyers favour nothing clearly enough to advertise, so only replies are written. Add reviews or choose another focus.
  zh: 没有哪个方面得到买家足够明确的认可，因此只生成了回复。请补充评论或更换对象。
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
rating:
  en: "{share:%} of {ratings:,} ratings are 4 or 5 stars, and the average is {rating:.1f} stars ({period})."
  zh: "{ratings:,} 条评分中 {share:%} 为 4 星或 5 星，平均 {rating:.1f} 星（{period}）。"
data_rating:
  en: "{rating:.1f} stars on average across {ratings:,} ratings ({period})"
  zh: "{ratings:,} 条评分，平均 {rating:.1f} 星（{period}）"
from_seller:
  en: The product's name and your own facts.
  zh: 商品名称和您提供的信息。
blank:
  en: "[your remedy here]"
  zh: "【请填写补偿方案】"
purpose:
  en: "Listings, headlines and replies to complaints, each backed by the reviews."
  zh: "有评论依据的商品文案、卖点和差评回复。"
headline:
  en: "For {name}, lead with {leading}."
  zh: "{name}宜主打{leading}。"
thin:
  en: "Few points are clearly praised, so there are fewer lines than usual."
  zh: "得到明确称赞的点较少，文案比通常少。"
too_many:
  en: "That is {count:,} reviews, and the limit is {most:,} at a time. Narrow the view."
  zh: "共 {count:,} 条评论，一次最多回复 {most:,} 条，请缩小范围。"
praise:
  en: "{headline}: {count:,} of {of:,} reviews praise it ({period})."
  zh: "{headline}：{of:,} 条评论中有 {count:,} 条称赞这一点（{period}）。"
suited:
  en: "{use:^}: {count:,} of {of:,} reviews are by pleased buyers who name it."
  zh: "{use}：{of:,} 条评论中有 {count:,} 条满意的评论提到。"
complaint:
  en: "“{name}” is a complaint in {count:# review}."
  zh: "{count:,} 条评论抱怨“{name}”。"
emotional_warm:
  en: "{sentence}."
  zh: "{sentence}"
emotional_plain:
  en: "{headline}. {sentence}."
  zh: "{headline}，{sentence}"
emotional_lively:
  en: "{headline}! {sentence}."
  zh: "{headline}！{sentence}"
feature_fact:
  en: "{headline}: {fact}"
  zh: "{headline}：{fact}"
feature_pair:
  en: "{name:^}: {first}, {second}"
  zh: "{name}：{first}，{second}"
feature_pair_alone:
  en: "{first:^}, {second}"
  zh: "{first}，{second}"
data_count:
  en: "{headline}: praised in {count:,} of {of:,} reviews ({period})"
  zh: "{headline}：{of:,} 条评论中有 {count:,} 条称赞（{period}）"
bullet:
  en: "{headline}: {body}"
  zh: "【{headline}】{body}"
note_point:
  en: "· {headline}: {body}"
  zh: "· {headline}：{body}"
note_title:
  en: "{name:^}: {headline}"
  zh: "{name}｜{headline}"
use:
  en: "Great for {use}"
  zh: "适合{use}"
details:
  en: "Key features"
  zh: "产品信息"
more_details:
  en: "Good to know"
  zh: "更多细节"
warnings:
  en: "Please note"
  zh: "温馨提示"
semicolon:
  en: "; "
  zh: "；"
stop:
  en: "."
  zh: "。"
opening:
  en: "Meet the {name}, a great choice for {uses}."
  zh: "{name}，适合{uses}。"
it_does:
  en: "It {facts}."
  zh: "{facts}。"
it_is:
  en: "It is {facts}."
  zh: "{facts}。"
it_has:
  en: "Features include {facts}."
  zh: "{facts}。"
opening_alone:
  en: "Meet the {name}."
  zh: "{name}。"
scene:
  en: "Looking for something for {use}? Meet the {name}."
  zh: "正在挑适合{use}的{kind}？来看看我们的{name}。"
scene_alone:
  en: "Meet the {name}."
  zh: "来认识一下我们的{name}。"
advice:
  en: "Before you publish"
  zh: "发布前请留意"
clarify:
  en: "{advice}: {count:# review} complained of “{name}”."
  zh: "{advice}：有 {count:,} 条评论抱怨“{name}”。"
words:
  en: "Other names for it, from a word list and the reviews: {words}."
  zh: "商品的其他叫法：{words}。"
strengthen:
  en: "“{headline}” would be stronger with {wanted}."
  zh: "如能补充{wanted}，“{headline}”会更有说服力。"
left_out:
  en: "Facts left out: {facts}."
  zh: "未用到的商品信息：{facts}。"
thanks:
  en: "Thank you for letting us know."
  zh: "感谢您的反馈。"
care:
  en: "That is not the experience we want for you."
  zh: "这不是我们希望带给您的体验。"
safety:
  en: "Your safety matters most to us."
  zh: "您的安全对我们来说是头等大事。"
sorry:
  en: "We're sorry that {first}."
  zh: "很抱歉，{first}。"
sorry_twice:
  en: "We're sorry that {first}, and that {second}."
  zh: "很抱歉，{first}，{second}。"
sorry_quote:
  en: "We're sorry about what you describe: “{quote}.”"
  zh: "对于您反馈的“{quote}”问题，我们非常抱歉。"
sorry_heard:
  en: "We're sorry to hear that {quote}."
  zh: "对于您反馈的“{quote}”问题，我们非常抱歉。"
offer:
  en: "We would like to offer you {remedy}."
  zh: "我们可以为您提供{remedy}。"
offer_to:
  en: "We would like to offer you {remedy}."
  zh: "我们可以为您{remedy}。"
claim:
  en: "Just message us with your order number."
  zh: "联系客服并告知订单号即可。"
pleased:
  en: "Thank you for taking the time to write. We're delighted that you are happy with it."
  zh: "感谢您的认可和分享，很高兴您用得满意。"
chart:
  en: "Buyers most often praise “{name}”"
  zh: "买家称赞最多的是“{name}”"
method:
  en: "A point is used only if happy buyers make it, and at least 70% of the opinions on it and its opposite are praise. Every line passes the channel's rules, and a check of its numbers, quotations and product facts and of what the reviews say. The checks are a pre-check, not legal advice."
  zh: "只使用满意的买家提到、且称赞占正反两面说法 70% 以上的点。每句文案都经过渠道规则检查，并核对数字、引文、商品事实以及评论的实际说法。这些只是预检，不构成法律意见。"
