# How buyers say that a product failed, and after how long. Patterns are for text in lower case.

failed:
  - '\b(?:died|dead|dies|broke|broken|breaks|failed|fails|quit|quits|kaput|fried|malfunction\w*|exploded|melted|snapped|cracked|ripped|tore)\b'
  - '\b(?:stop(?:ped|s)?|ceased) (?:\w+ )?(?:work|heat|blow|charg|function|cool|runn|turn|spinn|retract)|\bstopped\W*$|\bjust stopped|\bno longer (?:\w+ )?(?:work|heat|charg|turn|blow|retract)'
  - '\b(?:burn(?:ed|t|s)?|blew|blows|went|goes|conked|crapped|shorted|wore|pooped) (?:out|up)\b|\bgave out\b|\bfell (?:apart|off)|\bcame apart|\bwent bad|\bbit the dust|\bcaught (?:on )?fire'
  - '\b(?:won''t|wouldn''t|will not|would not|doesn''t|does not|didn''t|did not|not) (?:even )?(?:turn on|come on|start|charge|power|work(?:ing)?(?: any ?more| at all|\W*$))'
  - '\b(?:started|began|starts) (?:to )?(?:\w+ )?(?:smok|spark|leak|mak\w+ (?:a |an )?(?:\w+ )*noise|overheat|shut|smell|rattl|cutt)|\bsparked|\bsmoked'
  - '坏了|坏掉|就坏|故障|失灵|罢工|开不了机|开不开|不能用了?|用不了(?:$|[^几多一两三])|不工作|不转了|不制[冷热]了|充不[进了上]电|烧[了坏]|断了|裂了|黑屏|没反应|出问题|出毛病|就不制[冷热]|就漏|开胶'
lasted:
  - '\blast(?:ed|s)\b|\b(?:didn''t|did not|not even) (?:even )?last|\b(?:only )?worked (?:\w+ ){0,3}for\b.*\b(?:then|before|until)|\bonly worked|\bworked (?:for )?only'
  - '(?:只|才)(?:用|撑|坚持)了.*就'
# A time of this kind counts only in a review that tells of a failure.
owned:
  - '\b(?:after|within|later|into|ago|old|for (?:about|around|only|just|almost|less|over|the first|maybe|a|\d)|had (?:it|this|mine)|used|worked|owned|in (?:less|under|just|about)|been)\b'
  - '[用买装穿戴]了|不到|才|刚|以?后'
on_arrival:
  - '\bdead on arrival|\bdoa\b|\bnever (?:even )?(?:worked|turned on)|\b(?:arrived|came) (?:\w+ )?(?:broken|dead|defective)|\b(?:broken|dead|defective|n''t work|not work)\w* (?:\w+ )?(?:out of the box|on arrival|when (?:it arrived|i (?:got|received)))'
  - '(?:到手|收到|到货|开箱|买来|装好|装完|装上)[^，。]{0,4}(?:就是?坏|不能用|用不了|开不了机|就不制[冷热]|就故障)'
first_use:
  - '\b(?:first|1st) (?:time|use|day|try)|\bout of the box|\bimmediately|\bas soon as i (?:plugged|turned)|\b(?:used|tried) (?:it |this )?(?:only )?once'
  - '第一[次天]|用了?一次|刚[买装用]|当天'
# Another product, or no failure after all.
not_this:
  - '\b(?:my|our|the|an|her|his) (?:\w+ )?(?:old|older|previous|last|other|former|original|cheap|prior)\b|\bother (?:brand|review|people)|\bprevious\b|\b(?:almost|nearly) (?:broke|died)|\bto replace\b|\b(?:this|it|these) replace[ds]\b|\b(?:looks?|looked|feels?|felt|smells?|tastes?|sounds?|seems?) (?:like|as if|as though)\b|\b(?:dog|cat|pup\w*|pet|mother|father|husband|wife|plants?) (?:\w+ )?died|\bbroke (?:me |my \w+ )?out\b|\bripped off\b|\bpower went out|\bhope|\bif it\b|\b(?:hasn''t|has not|haven''t|never|not yet) (?:\w+ )?(?:broke|fail|died|had)|\bstill (?:works|working|going)|\bshould (?:have )?last|\bexpect|\busually last|\b(?:have|has) (?:had|owned) (?:\w+ ){1,3}that'
  - '之前|以前|上一[台个部]|原来|旧的|老的|别的|其他|希望|没坏|没有?(?:出现?)?(?:故障|问题)|如果|万一|(?:包装|盒子?|箱子?|肚子)都?[是也]?坏|[像跟][^，。]{0,10}(?:一样|似的)'
not_before: ['^(?:and |but )?then $', '\b(?:dog|pup\w*|cat|kitten|son|daughter|baby|child|he|she|who)(?:''s| is| was| turned)(?: only| just| now| about| almost)? $', '(?:takes?|took|every|per|twice|once|times|wait(?:ed)?|warranty (?:of|is|for)|each|of)\s*(?:about |me |us )?$', '(?:等|催|拖|每|修|隔|保修|质保|包修|过)了?$']
not_after: ['[ -]old,? (?!and|when|but|before|now|it|the|i |so|at|with|unit|dryer|product|item)[a-z]', '大?的?(?:宝宝|孩子|小孩|狗|猫)', '\s?of each other', '\s?(?:\w+ )?(?:warranty|guarantee|return|window|limit|to (?:dry|arrive|get|ship)|a (?:day|week)|old (?:son|daughter))', '(?:无理由|包[换修]|保修|质保|才[来到送装]|没人|内退)']
# Minutes count only after these.
counting: ['(?:after|within|lasted|worked|only|used(?: it| this)?|than)(?: for| about| just| only| maybe| like| the)* $', '(?:用|开|不到|才)了?$']

units: {second: 0, minute: 0, min: 0, hour: 0.04, day: 1, week: 7, wk: 7, month: 30.4, mth: 30.4, mo: 30.4, year: 365, yr: 365,
  分钟: 0, 小时: 0.04, 天: 1, 周: 7, 星期: 7, 礼拜: 7, 月: 30.4, 年: 365}
rough: {a couple of: 2, a couple: 2, couple of: 2, couple: 2, a few: 3, few: 3, several: 4, half a: 0.5, the first: 1, an: 1, a: 1, 没几: 3, 几: 3, 半: 0.5}
