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
  en: "Routed to {route} in layer 2, {by}. Filters: {filters}. If that is wrong, ask again with route=\"...\". The same in code:"
  zh: 第 2 层{by}路由到 {route}。筛选：{filters}。如有误，请加上 route="..." 重新提问。等价代码：
no_filters:
  en: none
  zh: 无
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
