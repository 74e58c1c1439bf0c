title: {en: Lifetime, zh: 使用寿命}
purpose:
  en: How long the product worked before it failed, where buyers say so.
  zh: 买家提到商品损坏时，它用了多久。
headline:
  en: "{count:,} of {of:# review} say when it failed: half of them within {median}, and {arrived:%} on arrival."
  zh: "{of:,} 条评论中有 {count:,} 条说明了损坏时间：一半在 {median}内损坏，{arrived:%} 到手即坏。"
none:
  en: None of the {of:# review} says when the product failed.
  zh: "{of:,} 条评论中没有说明损坏时间的。"
group:
  en: "{name}: {count:# failure}, half of them within {median}."
  zh: "{name}：{count:,} 条，一半在 {median}内损坏。"
reported:
  en: These are reported failures, not a failure rate. Buyers whose product still works seldom write, and recent ones have not had it long.
  zh: 这只是买家反馈的损坏，不是故障率：没坏的买家很少留言，新买家使用时间也还短。
days: {en: "{count:# day}", zh: "{count} 天"}
months: {en: "{count:# month}", zh: "{count} 个月"}
years: {en: "{count:.1f} years", zh: "{count:.1f} 年"}
median: {en: median time to failure, zh: 损坏时间中位数}
chart: {en: When it failed, zh: 损坏时间}
bins:
  en: [on arrival, first week, first month, 1 to 3 months, 3 to 6 months, 6 to 12 months, second year, later]
  zh: [到手即坏, 一周内, 一个月内, 1–3 个月, 3–6 个月, 6–12 个月, 第二年, 更久]
method:
  en: Times such as “died after 4 months” are found by pattern in reviews that complain. Each review gives one. A failure on the first day or at the first use counts as on arrival. Dates and numbers of uses are not read.
  zh: 按句式从抱怨的评论中找出“用了三天就坏”这类说法，每条评论取一个。第一天或第一次用就坏算到手即坏。只写了日期或使用次数的不计。
