# Patterns (RE2, any letter case) for single clauses. One that matches `no_wish` does not count.

# The wish is the group named `phrase`.
wish:
  - \b(?:i|we|just|only|really|do|but|though) wish(?:ed)? (?:that )?(?P<phrase>.{6,})
  - ^wish (?P<phrase>.{6,})
  - \bwould (?:be (?:even )?(?:nice|better|great|perfect) (?:if|to have|with)|love (?:to see|it if|more)|like (?:to see|more)|prefer) (?P<phrase>.{4,})
  - \b(?:please|pls) (?P<phrase>(?:add|make|bring|sell|offer|include|fix|put|change|go back) .{3,})
  - \b(?:it |this )?(?:needs|could use) (?P<phrase>(?:a (?:little |bit |lot )?)?(?:more|less|better|bigger|longer) .{3,})
  - (?:希望|但愿|建议)(?P<phrase>.{0,8}(?:能|可以|再|多|加|出|改|提高|提升|完善|优化|送|配).{2,10})
  - (?:要是|如果)(?P<phrase>.{3,20}?)就(?:更|更加)?(?:好|完美|棒)
no_wish: wish (that i had|i.d) |wish (i|we) (had|could give|could have|would have|knew|found|never|hadn|read|bought|could eat)|wish (you|them) |zero star|越来越好|生意|不希望|更多的?(朋友|人)|保持|成为|建议对|不建议|建议(大家|购买|入手|各位|不要)|希望.{0,5}(大家|喜欢|耐用|用得|用的|能用|好用|有效|有用|帮到|帮助|经久|质量好|没问题|一直|长久|再来|再买|正品|效果|身体|健康|抵抗力|免疫|睡|坚持|真的|他|她|加油|抢|达到|改善|解决|不要出|不会)
