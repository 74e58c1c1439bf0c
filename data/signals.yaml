# Patterns (RE2, any letter case) for single clauses. A clause that matches `unless` does not count.

harm:
  fire:
    when: \b(caught|catch(es|ing)?|on|started a|burst into) (on )?(fire|flames)|\b((it|battery|phone|unit|charger|device|motor|one|case|earbud|cord|plug|kettle|glass) (\w+ )?(exploded|blew up|sparked)|sparks (flew|came|coming)|started (to )?smok(e|ing)|began smoking|smoke (came|coming|pour)|burning smell|electric(al)? shock|electrocuted|battery (swelled|is swollen|bulg))|起火|着火|冒烟|冒火|打火花|火花|自燃|爆炸了|发生爆炸|炸了|突然炸裂|漏电|触电|电到|烧焦|烧坏|烧了|烧毁|短路|电池鼓包
    unless: flavou?r|taste|mouth|tongue|joy|interest|mind|heart|kindle|fire (tv|stick|tablet)|microwave|好看|颜值|气炸|美炸|炸鸡|漏电(保护|开关|保)|防漏电|烧了.{0,4}(水|壶|次)|打火机
  injury:
    when: \b(burn(ed|t)|cut|sliced|scalded|injured|sprained|blistered|gashed) (my|his|her|our|a|the) ((\w+)('s)? )?(hand|finger|thumb|wrist|skin|lip|tongue|mouth|tooth|teeth|molar|arm|leg|face|ear|gum|foot|scalp)s?\b|\bcut myself|\b(broke|chipped|cracked) (my|his|her|a) tooth|\b(choked on|nearly choked|almost choked|emergency room|needed stitches|went to the (er|hospital))\b|烫伤|割伤|划伤.{0,2}(手|脸|嘴|皮肤)|(手|脸|嘴|脚).{0,3}(划伤|划破|割破)|(割|划)破.{0,2}手|砸伤|砸到(人|头|孩子)|灼伤|崩了牙|硌掉牙|送医|进了?医院
    unless: sweet tooth
  illness:
    when: \b(had|got|have|having|caused|causing|gave (me|him|her|us|my \w+)|triggered|suffered|developed|experienced) (me )?(an? )?((severe|bad|terrible|horrible|serious|mild|awful|major|itchy|nasty|red) )*(allergic reaction|rash|hives|diarrh?o?ea|food poisoning|stomach ?(ache|cramp|pain)|chemical burn)|\bbroke out in|anaphyla(ctic shock|xis)|\b(made|making) (me|us|him|her|my \w+) (so |very |really |violently )?(sick|ill)\b|\b(got|became) (so |very |really |violently )?(sick|ill)\b|\b(threw up|vomited)\b|(throat|lips?|face|eyes) (swelled|closed up|swollen)|过敏了|就过敏|[后完了]过敏|严重过敏|导致过敏|红肿|起疹|红疹|烂脸|嘴.{0,2}肿|拉肚子|腹泻|食物中毒|上吐下泻|肚子[疼痛]
    unless: sick (of|and tired)|to think|other (brand|product|ice)|\busually|\bnormally|别的|其他|其它|治|缓解|改善
  foreign_object:
    when: \b(found|find|was|were|bit into|bit on|discovered|contained|pulled out) (\w+ ){0,3}((piece|shard|bit|chunk|sliver)s? of (\w+ )?(glass|metal|plastic|wood|wire|rubber|paper|cardboard)|(an? )(\w+ )?(hair|bug|insect|worm|maggot|cockroach|fly|fingernail|staple|pebble|rock) in)|\b(glass|metal|plastic) (shard|shaving|fragment)s?|foreign (object|material|matter)|异物|(吃出|吃到|喝出|喝到|里面?有|发现有?|居然有|竟然有).{0,4}(头发|虫|蟑螂|苍蝇|玻璃|钢丝|铁丝|石子|塑料片|指甲)
    unless: 异物感|like|as if
# Harm that is denied, feared or imagined.
no_harm: \b(no|never|without|if|might|could|would|may|will|afraid|worr(y|ied)|fear|hope|prevent|avoid|unlike|risk)\b|\b(not|n't) (\w+ )?(had|have|get|got|cause|give|make|burn|cut|catch)|(didn|doesn|don|haven|hasn|won)'?t|(不|没|没有|无|未|不会|怕|下次|担心|防|免得|万一|以为|会不会|避免|容易|可能)(再|有|会|出现|发现|发生|任何|什么)*.{0,2}(起火|着火|冒烟|漏电|触电|烧|烫伤|割伤|划|过敏|红肿|疹|拉肚子|腹泻|异物|短路|炸|烂脸)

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
