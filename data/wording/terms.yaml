text: {en: text, zh: 评论文字}
title: {en: title, zh: 标题}
rating: {en: rating, zh: 评分}
date: {en: date, zh: 日期}
product: {en: product, zh: 商品}
brand: {en: brand, zh: 品牌}
variant: {en: variant, zh: 规格}
followup: {en: follow-up, zh: 追评}
review_id: {en: review id, zh: 评论编号}
reviews: {en: reviews, zh: 评论数}
products: {en: products, zh: 商品}
brands: {en: brands, zh: 品牌}
variants: {en: variants, zh: 规格}
period: {en: period, zh: 时段}
en: {en: in English, zh: 英文}
zh: {en: in Chinese, zh: 中文}
other: {en: in other languages, zh: 其他语言}
synthetic: {en: synthetic, zh: 合成数据}
done: {en: done, zh: 完成}
partial: {en: partly done, zh: 部分完成}
needs_input: {en: needs input, zh: 需要补充}
failed: {en: failed, zh: 失败}
method: {en: Method, zh: 方法}
positive: {en: positive, zh: 正面}
negative: {en: negative, zh: 负面}
mixed: {en: mixed, zh: 褒贬不一}
neutral: {en: neutral, zh: 中性}
praise: {en: praise, zh: 称赞}
complaints: {en: complaints, zh: 抱怨}
praise_share: {en: praised by, zh: 称赞比例}
complaint_share: {en: complained of by, zh: 抱怨比例}
positive_share: {en: lean positive, zh: 偏正面}
negative_share: {en: lean negative, zh: 偏负面}
solicited_share: {en: incentivized or copied, zh: 带奖励或雷同}
five_star_share: {en: five stars, zh: 五星比例}
our_share: {en: ours, zh: 我方比例}
low_share: {en: one or two stars, zh: 一、二星}
rated: {en: rated, zh: 有评分}
low: {en: interval from, zh: 区间下限}
high: {en: interval to, zh: 区间上限}
shrunk: {en: rating allowing for sample size, zh: 考虑样本量后的评分}
share: {en: share, zh: 占比}
aspect: {en: aspect, zh: 方面}
aspects: {en: aspects, zh: 各方面}
suggested_aspects: {en: suggested aspects, zh: 可新增的方面}
sensitivity: {en: with and without solicited reviews, zh: 去掉带奖励或雷同评论的对比}
basis: {en: basis, zh: 口径}
all: {en: all reviews, zh: 全部评论}
without_solicited: {en: without incentivized or copied, zh: 去掉带奖励或雷同的}
term: {en: term, zh: 词}
topic: {en: topic, zh: 主题}
topics: {en: topics, zh: 主题}
label: {en: label, zh: 名称}
words: {en: words, zh: 关键词}
trend: {en: trend, zh: 走势}
rising: {en: rising, zh: 上升}
falling: {en: falling, zh: 下降}
steady: {en: steady, zh: 平稳}
side: {en: side, zh: 对象}
sides: {en: sides, zh: 对比对象}
rival: {en: rival, zh: 对手}
first: {en: first, zh: 最早}
last: {en: last, zh: 最近}
phrase: {en: phrase, zh: 说法}
phrases: {en: distinctive words, zh: 特有说法}
quote: {en: quotation, zh: 引文}
openings: {en: openings, zh: 机会}
unmet: {en: unmet needs, zh: 未满足的需求}
wishes: {en: Wishes, zh: 期望}
uses: {en: Users and uses, zh: 使用者与场景}
ahead: {en: ahead, zh: 领先}
behind: {en: behind, zh: 落后}
level: {en: level, zh: 持平}
clear: {en: clear gaps, zh: 差距明确}
too_few: {en: too few to tell, zh: 数据不足}
drivers: {en: complaints, zh: 抱怨}
stars_lost: {en: stars lost each, zh: 每条丢星}
rating_cost: {en: off the average, zh: 拉低平均分}
owner: {en: owner, zh: 负责方}
logistics: {en: logistics, zh: 物流}
service: {en: service, zh: 客服售后}
listing: {en: listing, zh: 商品页与运营}
change: {en: change in rating, zh: 评分变化}
cause: {en: associated with, zh: 相关因素}
stars: {en: stars, zh: 星级}
product_mix: {en: the mix of products, zh: 商品结构}
unexplained: {en: unexplained, zh: 未能解释}
chronic: {en: products that rate low throughout, zh: 一直偏低的商品}
alerts: {en: alerts, zh: 预警}
watch: {en: watch list, zh: 待观察}
harm: {en: harm, zh: 危害}
subject: {en: subject, zh: 事项}
start: {en: start, zh: 开始}
end: {en: end, zh: 结束}
count: {en: count, zh: 条数}
rate: {en: rate, zh: 比例}
baseline: {en: baseline, zh: 基线}
earlier_rating: {en: earlier rating, zh: 此前评分}
ongoing: {en: ongoing, zh: 仍在持续}
also: {en: also, zh: 同时出现}
kind: {en: kind, zh: 类别}
clause: {en: clause, zh: 分句}
new_phrase: {en: new phrase, zh: 新说法}
fire: {en: fire or electrical danger, zh: 起火或用电危险}
injury: {en: injury, zh: 受伤}
illness: {en: an allergic reaction or illness, zh: 过敏或身体不适}
foreign_object: {en: a foreign object, zh: 异物}
emotional_copy: {en: Emotional headlines, zh: 情感型标题}
feature_copy: {en: Feature headlines, zh: 功能型标题}
data_copy: {en: Data-backed headlines, zh: 数据型标题}
key_points: {en: Selling points, zh: 卖点}
replies: {en: Replies to complaints, zh: 差评回复}
caring: {en: caring, zh: 关怀型}
explanatory: {en: explanatory, zh: 解释型}
compensatory: {en: compensatory, zh: 补偿型}
highlights: {en: Item highlights, zh: 商品亮点}
bullet: {en: Bullets, zh: 五点描述}
headline: {en: Ad headlines, zh: 广告标题}
description: {en: Ad descriptions, zh: 广告描述}
body: {en: Note, zh: 笔记正文}
piece: {en: piece, zh: 类型}
evidence: {en: Evidence, zh: 依据}
praise_terms: {en: distinctive praise terms, zh: 特有的称赞用语}
focus: {en: focus, zh: 对象}
by: {en: compare by, zh: 分组列}
split: {en: split at date, zh: 分界日期}
since: {en: since, zh: 起始日期}
k: {en: number of topics, zh: 主题数}
seed: {en: seed, zh: 随机种子}
model: {en: model, zh: 模型}
channel: {en: channel, zh: 渠道}
tone: {en: tone, zh: 语气}
facts: {en: product facts, zh: 商品事实}
remedies: {en: remedies, zh: 补偿方式}
review: {en: review id, zh: 回复的评论编号}
polish: {en: polish, zh: 润色}
template: {en: template, zh: 模板}
writers: {en: writers, zh: 撰写方式}
points: {en: points, zh: 具体问题与优点}
name: {en: point, zh: 具体说法}
polarity: {en: polarity, zh: 倾向}
concentrated_in: {en: concentrated in, zh: 集中于}
accessory: {en: accessory, zh: 配件}
day: {en: day, zh: 日}
week: {en: week, zh: 周}
month: {en: month, zh: 月份}
quarter: {en: quarter, zh: 季度}
year: {en: year, zh: 年份}
scene: {en: scene, zh: 场景}
tags: {en: tags, zh: 话题标签}
search_terms: {en: search terms, zh: 搜索词}
answered: {en: replies to post, zh: 待发布的回复}
failures: {en: failures, zh: 损坏数}
median_days: {en: median days, zh: 天数中位数}
dead_on_arrival: {en: dead on arrival, zh: 到手即坏}
problem: {en: problem, zh: 问题}
reply: {en: reply, zh: 回复}
new: {en: new, zh: 新问题}
known: {en: known problems, zh: 已知问题}
usual: {en: usual, zh: 平时}
worse: {en: worse, zh: 增多}
better: {en: better, zh: 减少}
product_reviews: {en: in that product, zh: 该商品条数}
product_usual: {en: usual in it, zh: 该商品平时}
read: {en: model reads, zh: 模型阅读条数}
upheld: {en: upheld on review, zh: 复核后认定}
doubted: {en: doubted on review, zh: 复核后存疑}
"yes": {en: "yes", zh: 是}
"no": {en: "no", zh: 否}
verdict: {en: verdict, zh: 判断}
