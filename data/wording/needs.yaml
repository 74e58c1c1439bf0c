wish:
  en: "“{phrase}” is in the wishes of {count:# review}, as in “{quote}”."
  zh: "{count:,} 条评论的期望提到“{phrase}”，如“{quote}”。"
lead_wish:
  en: Wishes most often mention “{phrase}” ({count:# review}).
  zh: 买家的期望最常提到“{phrase}”（{count:,} 条）。
title:
  en: "Buyers and needs"
  zh: "买家与需求"
purpose:
  en: "Who buys, for whom, where and why; what they wish for; why they return it or switch."
  zh: "谁在买、给谁买、用在哪里、为什么买，希望什么，为什么退货或换品牌。"
group:
  en: "{phrase:^}: {count:# review} ({share:%})."
  zh: "{phrase}：{count:,} 条（{share:%}）。"
rating:
  en: "They rate it {rating:.1f}, against {usual:.1f} overall."
  zh: "平均 {rating:.1f} 星，整体为 {usual:.1f} 星。"
points:
  en: "More than others they say {points}."
  zh: "比其他买家更常提到{points}。"
list_who:
  en: "Who buys"
  zh: "谁在买"
list_for_whom:
  en: "For whom"
  zh: "给谁买"
list_where:
  en: "Where"
  zh: "用在哪里"
list_occasion:
  en: "On what occasion"
  zh: "什么场合"
list_why:
  en: "Why they chose it"
  zh: "为什么选它"
list_wish:
  en: "What they wish for"
  zh: "希望什么"
list_returns:
  en: "Why they return it"
  zh: "为什么退货"
list_switched_from:
  en: "What they switched from"
  zh: "从什么品牌换来"
list_switched_to:
  en: "What they switched to"
  zh: "换去了什么品牌"
lead_who:
  en: "The commonest trait of buyers is {phrase} ({count:# review})."
  zh: "买家自述最多的是{phrase}（{count:,} 条）。"
lead_for_whom:
  en: "It is bought most for {phrase} ({count:# review})."
  zh: "最常买给{phrase}（{count:,} 条）。"
lead_where:
  en: "The place named most is {phrase} ({count:# review})."
  zh: "最常用在{phrase}（{count:,} 条）。"
lead_occasion:
  en: "The occasion named most is {phrase} ({count:# review})."
  zh: "提到最多的场合是{phrase}（{count:,} 条）。"
lead_why:
  en: "The commonest reason to choose it is {phrase} ({count:# review})."
  zh: "最常见的购买原因是{phrase}（{count:,} 条）。"
lead_returns:
  en: "Those who return it most often say “{phrase}” ({count:# review})."
  zh: "退货的买家最常说“{phrase}”（{count:,} 条）。"
lead_switched_from:
  en: "Buyers most often came from {phrase} ({count:# review})."
  zh: "最多的买家从{phrase}换来（{count:,} 条）。"
lead_switched_to:
  en: "Buyers most often left for {phrase} ({count:# review})."
  zh: "最多的买家换去了{phrase}（{count:,} 条）。"
nothing:
  en: "No review says who bought it or why, or states a wish."
  zh: "没有评论提到谁在买、为什么买或希望什么。"
absent:
  en: "Nothing was found for {lists}."
  zh: "未找到：{lists}。"
method:
  en: "Clauses such as “bought it for my mom” and “I wish…” are found by pattern, and words for the same people, place or occasion are counted together. Only what buyers wrote is counted; nothing is inferred about them."
  zh: "按句式找出“给妈妈买的”“希望…”等分句，把指同一类人、地点或场合的词合并计数。只统计买家写下的内容，不推测其身份。"
