# Patterns (RE2, any letter case) for single clauses. One that matches `no_wish` or `no_use` does not count.

# The wish or the use is the group named `phrase`.
wish:
  - \b(?:i|we|just|only|really|do|but|though) wish(?:ed)? (?:that )?(?P<phrase>.{6,})
  - ^wish (?P<phrase>.{6,})
  - \bwould (?:be (?:even )?(?:nice|better|great|perfect) (?:if|to have|with)|love (?:to see|it if|more)|like (?:to see|more)|prefer) (?P<phrase>.{4,})
  - \b(?:please|pls) (?P<phrase>(?:add|make|bring|sell|offer|include|fix|put|change|go back) .{3,})
  - \b(?:it |this )?(?:needs|could use) (?P<phrase>(?:a (?:little |bit |lot )?)?(?:more|less|better|bigger|longer) .{3,})
  - (?:希望|但愿|建议)(?P<phrase>.{0,12}(?:能|可以|再|多|加|出|改|提高|提升|完善|优化|送|配).{2,})
  - (?:要是|如果)(?P<phrase>.{3,}?)就(?:更|更加)?(?:好|完美|棒)
no_wish: wish (i|we) (had|could give|would have|knew|found|never|hadn|read|bought|could eat)|wish (you|them) |zero star|越来越好|生意|不希望|更多的?(朋友|人)|保持|成为|建议对|不建议|建议(大家|购买|入手|各位|不要)|希望.{0,5}(大家|喜欢|耐用|用得|用的|能用|好用|有效|有用|帮到|帮助|经久|质量好|没问题|一直|长久)
use:
  - \b(?:bought|got|ordered|purchased|gift|present|buy) (?:\w+ ){0,2}for (?:my|our) (?:\d+[ -]\w+[ -]old |little |teenage |elderly )?(?P<phrase>\w+)
  - \b(?:great|perfect|ideal|good|use (?:it|them|this|these)|wear (?:it|them|this|these)) (?:for|at|during|while|on|in) (?:(?:a|an|the|my|our|those|any|all|long|hot|daily|everyday|late) )*(?P<phrase>[a-z]{3,})
  - (?:给|送给?|帮)我?(?P<phrase>家里老人|老人|父母|爸妈|妈妈|爸爸|老妈|老爸|婆婆|老婆|老公|媳妇|女朋友|男朋友|女友|对象|孩子|小孩|宝宝|儿子|女儿|朋友|闺蜜|同事|姐姐|妹妹|家人|长辈|租客)
  - (?:用来|用于|平时用来|拿来)(?P<phrase>[\p{Han}]{2,4})$
  - (?:放在?|装在|用在|安装在)(?P<phrase>卧室|客厅|办公室|宿舍|厨房|书房|出租房|店里|车里|儿童房|老家)
  - 适合(?P<phrase>日常|通勤|上班|学生|老人|送礼|送人|约会|秋冬|夏天|冬天|素颜|黄皮|干皮|油皮|敏感肌|旅行|出差|运动|跑步|泡茶|冲奶)
no_use: \bnot\b|n't|不适合|(for|at|in|on) (the |a |my )?(price|money|me|you|while|first|years?|months?|weeks?|days?|what|this|that|its|own|time|sure|everyone|anyone|people|someone|when|opinion|self|every|flavor|taste|general|store|sale|mouth|top)\b
