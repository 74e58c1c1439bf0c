title:
  en: Question
  zh: 提问
small_talk:
  en: "Hello. I analyse product reviews: ask what buyers praise or complain about, what costs stars, what just broke, how rivals compare, or for listing copy."
  zh: 你好。我负责分析商品评论，你可以问：买家在夸什么、抱怨什么，什么最扣分，最近出了什么问题，和竞品比怎么样，或者让我写文案。
thanks:
  en: You're welcome. Ask again whenever you have more reviews to look at.
  zh: 不客气，有评论要分析随时来问。
out_of_scope:
  en: That is outside what I do. I answer questions about your product reviews, such as “what do buyers complain about?”
  zh: 这超出了我的范围。我只回答与商品评论有关的问题，比如“买家都在抱怨什么？”
no_data:
  en: I need reviews for that. Load them with reviews = rk.load("export.xlsx"), then call rk.ask(question, reviews).
  zh: 需要先有评论数据。请用 reviews = rk.load("export.xlsx") 加载，再调用 rk.ask(问题, reviews)。
agent:
  en: This is the {title} agent. {purpose}
  zh: 这里是“{title}”，负责：{purpose}
other_agent:
  en: "That question is for another agent: ask it with agent=\"{agent}\"."
  zh: 这个问题应交给另一个智能体，请使用 agent="{agent}"。
route:
  en: "Routed to {route} in layer 2, {by}. If that is wrong, ask again with route=\"...\". The same in code:"
  zh: 第 2 层{by}路由到 {route}。如有误，请加上 route="..." 重新提问。等价代码：
by_classifier:
  en: by the classifier
  zh: 由分类器
by_model:
  en: by the language model
  zh: 由语言模型
by_correction:
  en: by your correction
  zh: 按你的纠正
by_analyst:
  en: as you asked
  zh: 按你的指定
by_conversation:
  en: following the last question
  zh: 沿用上一问
route_full:
  en: A broad business question, which needs the whole analysis.
  zh: 宽泛的业务问题，需要完整分析。
route_small_talk:
  en: Greetings and thanks.
  zh: 问候和致谢。
route_out_of_scope:
  en: Anything that is not about product reviews.
  zh: 与商品评论无关的请求。
nothing_sentiment:
  en: No review praises or complains about {aspect}.
  zh: 没有评论称赞或抱怨{aspect}。
nothing_competitor:
  en: "There is no clear gap on {aspect}: the sides are level, or the reviews are too few to tell."
  zh: 在{aspect}上没有明确差距：要么持平，要么数据不足。
nothing_drivers:
  en: No review complains about {aspect}.
  zh: 没有评论抱怨{aspect}。
nothing_alerts:
  en: Complaints about {aspect} did not rise beyond chance.
  zh: 关于{aspect}的抱怨没有超出随机波动的上升。
search:
  en: "“{words}” occurs in {count:,} of {of:# review}."
  zh: "{of:,} 条评论中有 {count:,} 条提到“{words}”。"
ended_early:
  en: The steps ended early ({reason}), so this is what was known by then.
  zh: 分步分析提前结束（{reason}），以下是已得到的结果。
scope:
  en: "This is for the reviews{scope}."
  zh: "范围：{scope}评论。"
unused:
  en: "Left out of the question: {words}."
  zh: "问题中未用到：{words}。"
unknown_name:
  en: "No brand, product or label here is called “{words}”. Nearest: {names}."
  zh: "这批评论里没有名为“{words}”的品牌、商品或标签。最接近的有：{names}。"
unknown_condition:
  en: "I cannot tell what “{words}” means for these reviews, and it would change the answer. I can select by {columns}; for words in the text, ask who mentions them."
  zh: "无法确定“{words}”指什么，而它会影响答案。可以按{columns}筛选；如果指评论里的内容，请问“有多少条提到……”。"
no_column:
  en: "These reviews have no {column}. They have: {columns}."
  zh: "这批评论没有{column}。现有：{columns}。"
or:
  en: " or "
  zh: "或"
and_others:
  en: "{names} and {count:# other}"
  zh: "{names}及另外 {count} 项"
in_brand:
  en: "of {value}"
  zh: "{value}"
in_product:
  en: "of {value}"
  zh: "{value}"
in_rating:
  en: "rated {value}★"
  zh: "{value}星"
in_date:
  en: "from {value}"
  zh: "{value} 期间"
in_since:
  en: "since {value}"
  zh: "{value} 以来"
in_until:
  en: "up to {value}"
  zh: "截至 {value}"
in_column:
  en: "with {column} {value}"
  zh: "{column}为{value}"
not_brand:
  en: "not of {value}"
  zh: "除{value}以外"
not_product:
  en: "not of {value}"
  zh: "除{value}以外"
not_rating:
  en: "not rated {value}★"
  zh: "非{value}星"
not_date:
  en: "not from {value}"
  zh: "除 {value} 以外"
not_column:
  en: "with {column} other than {value}"
  zh: "{column}不是{value}"
unless:
  en: "except those {scope}"
  zh: "除{scope}以外"
min:
  en: "with {column} of {value} or more"
  zh: "{column}不低于 {value}"
max:
  en: "with {column} of {value} or less"
  zh: "{column}不高于 {value}"
over:
  en: "with {column} over {value}"
  zh: "{column}高于 {value}"
under:
  en: "with {column} under {value}"
  zh: "{column}低于 {value}"
about_either:
  en: "that speak of {subject}"
  zh: "提到{subject}"
about_negative:
  en: "that complain of {subject}"
  zh: "抱怨{subject}"
about_positive:
  en: "that praise {subject}"
  zh: "称赞{subject}"
not_about:
  en: "that do not speak of {subject}"
  zh: "没有提到{subject}"
any_negative:
  en: "that make a specific complaint"
  zh: "提出具体问题"
any_positive:
  en: "that give specific praise"
  zh: "有具体称赞"
what_count:
  en: "number of reviews{counted}"
  zh: "{counted}评论数"
what_share:
  en: "share of reviews{counted}"
  zh: "{counted}评论占比"
what_mean:
  en: "mean {column} of reviews{counted}"
  zh: "{counted}平均{column}"
what_median:
  en: "median {column} of reviews{counted}"
  zh: "{counted}{column}中位数"
what_sum:
  en: "total {column} of reviews{counted}"
  zh: "{counted}{column}合计"
what_min:
  en: "first or least {column} of reviews{counted}"
  zh: "{counted}最早或最小的{column}"
what_max:
  en: "last or greatest {column} of reviews{counted}"
  zh: "{counted}最晚或最大的{column}"
what_distinct:
  en: "number of different {column} labels in reviews{counted}"
  zh: "{counted}不同{column}的个数"
what_favour:
  en: "share of praise in reviews{counted}"
  zh: "{counted}评论中称赞的比例"
none:
  en: "There are no reviews{scope}{counted}."
  zh: "没有{scope}{counted}评论。"
count:
  en: "There are {count:,} reviews{scope}."
  zh: "{scope}评论共 {count:,} 条。"
part:
  en: "Reviews{counted} make up {count:,} of the {of:# review}{scope} ({share:%})."
  zh: "{scope} {of:,} 条评论中，{counted}有 {count:,} 条，占 {share:%}。"
statistic:
  en: "The {what}{scope} is {value}, from {count:# review}."
  zh: "{within}评论中，{what}为 {value}（{count:,} 条）。"
entry:
  en: "{name} ({value}; {size:# review})"
  zh: "{name}（{value}，共 {size:,} 条）"
entry_count:
  en: "{name} ({value})"
  zh: "{name}（{value} 条）"
highest:
  en: "By {by}, the {what}{scope} is highest for {entry}."
  zh: "{within}评论按{by}看，{what}最高的是{entry}。"
lowest:
  en: "By {by}, the {what}{scope} is lowest for {entry}."
  zh: "{within}评论按{by}看，{what}最低的是{entry}。"
then:
  en: "Next: {entries}."
  zh: "其次是{entries}。"
difference:
  en: "The {what}{scope} differs by {gap} between {entries}."
  zh: "{within}评论中，{what}相差 {gap}：{entries}。"
by:
  en: "The {what}{scope}, by {by}: {entries}."
  zh: "{within}评论按{by}看，{what}：{entries}。"
trend:
  en: "The {what}{scope} went from {first} to {last}. It was highest in {high} and lowest in {low}."
  zh: "{within}评论中，{what}从{first}变为{last}，最高在{high}，最低在{low}。"
least:
  en: "This leaves out {count:# group} with fewer than {least:,} reviews."
  zh: "另有 {count:,} 组不足 {least:,} 条，未参与比较。"
too_small:
  en: "No {by} has {least:,} reviews. Ask with a lower minimum."
  zh: "没有哪个{by}达到 {least:,} 条，请降低门槛。"
"on":
  en: " on {subject}"
  zh: "关于{subject}"
apart_from:
  en: " apart from {subject}"
  zh: "除{subject}以外"
top_negative:
  en: "In the {of:# review}{scope}, the top complaints{on} are {points}."
  zh: "{scope} {of:,} 条评论中，{on}最多的问题是{points}。"
top_positive:
  en: "In the {of:# review}{scope}, the top praise{on} is {points}."
  zh: "{scope} {of:,} 条评论中，{on}最多的称赞是{points}。"
no_negative:
  en: "The {of:# review}{scope} make no specific complaint{on}."
  zh: "{scope} {of:,} 条评论中，{on}没有具体的问题。"
no_positive:
  en: "The {of:# review}{scope} give no specific praise{on}."
  zh: "{scope} {of:,} 条评论中，{on}没有具体的称赞。"
chart_negative:
  en: "Complaints"
  zh: "问题"
chart_positive:
  en: "Praise"
  zh: "称赞"
sides:
  en: "{subject:^} comes up in {count:,} of the {of:# review}{scope}: {negative:,} negative, {positive:,} positive and {neutral:,} neutral."
  zh: "{scope} {of:,} 条评论中，有 {count:,} 条谈到{subject}：{negative:,} 条不满，{positive:,} 条满意，{neutral:,} 条没有表态。"
unspoken:
  en: "None of the {of:# review}{scope} speaks of {subject}."
  zh: "{scope} {of:,} 条评论中，没有谈到{subject}的。"
side_negative:
  en: "Complaints: {count:,}."
  zh: "不满 {count:,} 条。"
side_positive:
  en: "Pleased: {count:,}."
  zh: "满意 {count:,} 条。"
side_neutral:
  en: "No side taken: {count:,}."
  zh: "没有表态 {count:,} 条。"
mostly_negative:
  en: "The complaints are most often {points}."
  zh: "不满的主要是{points}。"
mostly_positive:
  en: "The praise is most often {points}."
  zh: "满意的主要是{points}。"
and_positive:
  en: "The top praise is {points}."
  zh: "最多的称赞是{points}。"
quotes:
  en: "From the {count:# review}{scope}{counted}:"
  zh: "摘自{scope}{counted} {count:,} 条评论："
attributed:
  en: "{quote} ({source})"
  zh: "{quote}（{source}）"
comma:
  en: ", "
  zh: "、"
span:
  en: "from {since} to {until}"
  zh: "{since} 至 {until}"
percentage_points:
  en: "{points:.1f} percentage points"
  zh: "{points:.1f} 个百分点"
rose:
  en: "The {what}{scope} rose by {gap}, from {first} to {last}."
  zh: "{within}评论中，{what}上升了 {gap}：从{first}到{last}。"
fell:
  en: "The {what}{scope} fell by {gap}, from {first} to {last}."
  zh: "{within}评论中，{what}下降了 {gap}：从{first}到{last}。"
stayed:
  en: "The {what}{scope} did not change from {first} to {last}."
  zh: "{within}评论中，{what}没有变化：从{first}到{last}。"
share_of_what:
  en: "I cannot tell which reviews to count. Ask, for example, “what share are 1 star?” or “what share say it leaks?”"
  zh: "无法确定要算哪些评论的占比。可以问“一星占多少？”或“说漏水的占多少？”"
unknown_column:
  en: "These reviews do not record “{words}”, so I cannot select by it. I can select by {columns}."
  zh: "这批评论没有单独记录“{words}”，无法按它筛选。可以按{columns}筛选。"
private:
  en: I do not give out buyers' personal details. I can count their reviews or quote them.
  zh: 不提供买家的个人信息。可以统计或引用他们的评论。
not_in_reviews:
  en: "Reviews do not hold sales, stock, costs or other shop figures; those are in your shop's own reports. I can tell you how many reviews there are, how they rate and what they say."
  zh: "评论里没有销量、库存、成本等经营数据，请查店铺后台。我可以回答评论有多少、评分如何、买家说了什么。"
written_in_zh:
  en: "These reviews are in Chinese, and a search for “{subject}” would miss many. Give the subject in Chinese, or name an aspect: {aspects}."
  zh: "这批评论是中文的，用“{subject}”查找会漏掉很多。请改用中文说法，或指定一个方面：{aspects}。"
written_in_en:
  en: "These reviews are in English, and a search for “{subject}” would miss many. Give the subject in English, or name an aspect: {aspects}."
  zh: "这批评论是英文的，用“{subject}”查找会漏掉很多。请改用英文说法，或指定一个方面：{aspects}。"
no_such_complaint:
  en: "No review complains of {subject}. Name another complaint, or a review by its id."
  zh: "没有评论抱怨{subject}。请换一个问题，或给出评论的 id。"
list:
  en: "{title}:"
  zh: "{title}："
empty_list:
  en: "{title}: too few reviews say."
  zh: "{title}：提到的评论太少，无法判断。"
no_period:
  en: "There are no reviews{scope}: these run from {first:%Y-%m-%d} to {last:%Y-%m-%d}."
  zh: "没有{scope}评论：这批数据从 {first:%Y-%m-%d} 到 {last:%Y-%m-%d}。"
unknown_grouping:
  en: "I cannot tell what to compare for “{words}”. Name two brands, products or periods, or ask by {columns}."
  zh: "无法确定“{words}”要比较的对象。请给出两个品牌、商品或时间段，或按{columns}提问。"
all:
  en: ""
  zh: "全部"
unknown_beyond:
  en: "I cannot work out “{words}” in one question. I can count, average or rank reviews by {columns}, one figure at a time."
  zh: "“{words}”无法一步算出。我可以按{columns}计数、求平均或排名，每次一个指标。"
one:
  en: "There is 1 review{scope}."
  zh: "{scope}评论共 1 条。"
dated_min:
  en: "The earliest review{scope}{counted} is from {value}."
  zh: "{scope}{counted}最早一条评论在 {value}。"
dated_max:
  en: "The latest review{scope}{counted} is from {value}."
  zh: "{scope}{counted}最新一条评论在 {value}。"
all_stars:
  en: "This analysis needs every star level, so it is not limited to the one named."
  zh: "这项分析需要全部星级的评论，因此没有按星级筛选。"
marked_yes:
  en: "marked “{column}”"
  zh: "标为“{column}”"
marked_no:
  en: "marked not “{column}”"
  zh: "标为非“{column}”"
flag_yes:
  en: "yes"
  zh: "是"
flag_no:
  en: "no"
  zh: "否"
column_helpful_yes:
  en: helpful votes
  zh: 有用票数
column_helpful_no:
  en: unhelpful votes
  zh: 无用票数
harm:
  en: "that may report harm"
  zh: "疑似涉及安全问题"
making:
  en: "that make the point {subject}"
  zh: "归为{subject}"
no_harm:
  en: "that report no harm"
  zh: "不涉及安全问题"
no_fixes:
  en: "No fix is marked, so I do not know when it was made. Mark it with codebook.mark_fixed(point, day), or ask for the complaint by month."
  zh: "还没有标记整改，无法知道整改日期。请用 codebook.mark_fixed(问题, 日期) 标记，或按月查看这个问题的评论数。"
unknown_fix:
  en: "No fix is marked for “{words}”. Marked as fixed: {names}."
  zh: "“{words}”没有标记整改。已标记的有：{names}。"
unknown_request:
  en: "I have no analysis that answers “{words}”. Ask what reviews say about it, or for a figure by {columns}."
  zh: "没有哪项分析能回答“{words}”。可以问评论里对它怎么说，或按{columns}统计。"
