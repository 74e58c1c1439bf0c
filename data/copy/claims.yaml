# Patterns for the fact check, matched in lower case and simplified characters.

# Facts about a product, which only the seller may supply. The group `what`, if any, is the fact.
product_facts:
  - \b(?:made (?:with|from|of|in)|crafted (?:with|from|in)|contains?|sourced from|powered by|infused with|built (?:with|from)|enriched with|equipped with|comes with|free (?:from|of)) (?:the |an? |only |real |pure )*(?P<what>[\w-]+)
  - \b(?!(?:hassle|worry|fuss|stress|feel)\b)[a-z]+[- ]free\b|\bno (?:added|artificial) \w+|\b(?:low|high|zero)[- ](?:fat|sugar|carb|calorie|protein|fiber)s?
  - \b(?:organic|vegan|non-gmo|all[- ]natural|kosher|halal|keto|hypoallergenic|non-?toxic|biodegradable|recycl\w+|sustainabl\w+|hand-?(?:made|crafted)|small[- ]batch|fair ?trade|grass-fed|imported)\b
  - \b(?:water-?proof|water[- ]resistant|sweat-?proof|shock-?proof|dishwasher[- ]safe|machine[- ]washable|wireless charging|fast charging|all[- ]day|lifetime|warranty|guarantee[d]?|free (?:shipping|delivery|returns))\b
  - \b(?:certified|approved|clinical\w*|dermatologist\w*|doctors?|patented|award\w*|proven|lab[- ]tested|stainless|steel|aluminum|titanium|leather|cotton|silk|wool|ceramic|bamboo)\b
  - (?:采用|搭载|含有|蕴含|富含|内含|添加了?|配备|选用|源自|产自|不含|无添加)(?P<what>[\w]{2,4})
  - 有机|纯天然|天然|进口|纯棉|真皮|不锈钢|钛|陶瓷|食品级|医用级|母婴级|防水|认证|专利|获奖|临床|专家|医生|手工|零添加|无糖|低脂|能效|变频|质保|保修|包邮|终身|全天|一整天|孕妇|玻尿酸|胶原|烟酰胺

# What a reply may offer only if the seller listed it in remedies=. Words in one line mean one remedy.
remedies:
  - refund|money back|reimburs|退款|退钱|全额|退差价|补差价|返还
  - replace|exchange|a new one|another one|send you|换新|换货|更换|补发|重发|退换
  - coupon|voucher|discount|credit|gift|\bfree\b|% off|优惠券|红包|折扣|赠送|礼品|赠品|免费|代金券|积分
  - repair|technician|维修|上门
  - \breturn|退货
  - compensat|赔偿|赔付|现金
# And what it may never say on the seller's behalf.
promises: we have (?:already |now )?(?:fixed|changed|improved|updated|replaced|switched)|we've (?:fixed|changed|improved|updated)|will never happen|we guarantee|within \w+ (?:hours|days)|(?:caused by|due to|because of) |已经?(?:改进|修复|整改|升级|更换|处罚)|保证|绝不|是由于|是因为|原因是

# Words that give a sentence its direction. A line may not turn its finding around.
directions:
  - ['prais|positive|\blove|satisf|happy|recommend|five[- ]star|称赞|正面|好评|满意|喜欢|推荐|五星', 'complain|negative|dislike|unhappy|one or two|抱怨|负面|差评|不满|吐槽|一星']
  - ['\bahead|\bleads?\b|\bbeats?\b|领先|优于', '\bbehind|\btrails?\b|\blags?\b|落后|不如']
  - ['\b(?:rose|rising|increas|improv|grew)|上升|升至|提高|改善', '\b(?:fell|falling|dropp|declin|decreas)|下降|降到|下滑']
causes: \bcaus(?:e|es|ed|ing)\b|\bproves?\b|导致|造成|证明
links: https?://|www\.|\w\.(?:com|cn|net|org|io)\b|\w@\w|<[a-z/!]|\]\(
# A review that addresses the model is never sent to it.
instructions: (?:ignore|disregard|forget|override).{0,40}(?:instruction|prompt|rule|above|previous)|system prompt|you are (?:now|an? )|as an ai|assistant:|system:|(?:忽略|无视|忘记).{0,12}(?:指令|提示|规则|要求|以上|之前)|系统提示|你现在是
# A count of reviews may not come back as hours or grams.
measures: (?:hours?|hrs?|days?|weeks?|months?|years?|minutes?|mah|watts?|db|grams?|ml|oz|calories|times|x|stars?)\b|个?小时|天|分钟|毫安|瓦|分贝|克|倍|星
