title:
  en: Needs and uses
  zh: 需求与场景
purpose:
  en: What buyers wish for, and who uses the product for what.
  zh: 买家希望什么，以及谁在什么场景下使用。
wish:
  en: "“{phrase}” is in the wishes of {count:# review}, as in “{quote}”."
  zh: "{count:,} 条评论的期望提到“{phrase}”，如“{quote}”。"
use:
  en: "“{phrase}”: {count:# review}, as in “{quote}”."
  zh: "“{phrase}”：{count:,} 条评论，如“{quote}”。"
no_wish:
  en: No review states a wish.
  zh: 没有评论提出期望。
no_use:
  en: No review says who or what the product is for.
  zh: 没有评论提到给谁用或用在哪里。
lead_wish:
  en: Wishes most often mention “{phrase}” ({count:# review}).
  zh: 买家的期望最常提到“{phrase}”（{count:,} 条）。
lead_use:
  en: The user or use named most is “{phrase}” ({count:# review}).
  zh: 提到最多的使用者或场景是“{phrase}”（{count:,} 条）。
nothing:
  en: No review states a wish or a use.
  zh: 没有评论提到期望或使用场景。
count_wish:
  en: reviews with a wish
  zh: 提出期望的评论
count_use:
  en: reviews with a use
  zh: 提到场景的评论
method:
  en: Clauses such as “I wish…” and “bought it for…” are found by pattern and grouped by the word that they share. Only what buyers wrote is counted; nothing is inferred about them.
  zh: 按句式找出“希望…”“给…买的”等分句，再按共同的词归类。只统计买家写下的内容，不推测其身份。
