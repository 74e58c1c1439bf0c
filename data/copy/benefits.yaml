# What the composer may say of an aspect that buyers favour, as [English, Chinese].
# A point with a pattern is used only if buyers' praise matches it; the last point is the plain one.
# `feeling` is an emotional headline, and `advice` is the practical sentence of a reply to a complaint.
price:
  feeling: [Spend wisely and enjoy it more, 花得值，用得更开心]
  advice: [Prices can vary with promotions. Please send us your order details so that we can look at yours., 价格会随活动变动，请把订单信息发给客服，我们为您核对。]
  points: [[Easy on the budget, 价格实惠, 'affordable|inexpensive|cheap|实惠|便宜'], [Good value, 性价比高]]
quality:
  feeling: [Quality you notice every day, 好品质，天天用得安心]
  advice: ["Please send us a photo or video of the fault, and stop using the item if it seems unsafe.", 请把问题拍照或录视频发给客服，如有安全隐患请先停用。]
  points: [[Sturdy build, 结实耐用, 'sturdy|durable|solid|结实|耐用'], [Careful workmanship, 做工精细, 'well.made|workmanship|做工'], [Dependable quality, 品质可靠]]
delivery:
  feeling: ["Less waiting, more enjoying", 心动下单，不必久等]
  advice: [Please send us your order number so that we can trace what happened in transit., 请把订单号发给客服，我们为您查询物流经过。]
  points: [[Quick delivery, 送货快, 'fast|quick|early|next day|快|第二天'], [Smooth delivery, 配送省心]]
packaging:
  feeling: [A pleasure from the moment you open it, 拆开的那一刻，就是仪式感]
  advice: [A photo of the packaging and its batch code would help us trace it., 麻烦您拍下包装和批次号发给客服，方便我们追查。]
  points: [[Handsome packaging, 包装精美, 'beautiful|pretty|cute|精美|精致|好看|高级|高大上|漂亮'], [Securely packed, 包装严实, 'secure|well.packed|严实|完好'], [Thoughtful packaging, 包装用心]]
service:
  feeling: [Real help when you need it, 有问题有人管，买得踏实]
  advice: [Please send us your order number so that we can review the conversation., 请把订单号发给我们，我们会回看当时的沟通记录。]
  points: [[Responsive support, 客服响应及时, 'quick|fast|prompt|及时|很快'], [Helpful service, 服务周到]]
authenticity:
  feeling: [Buy with a quiet mind, 买得放心，用得安心]
  advice: [Please send us photos of the label and batch code so that we can check them., 请拍下标签和批次号，我们为您核验。]
  points: [[Trusted by buyers, 买得放心]]
description:
  feeling: [What you see is what arrives, 所见即所得]
  advice: [Please send us a photo so that we can compare it with the listing., 请把实物照片发给客服，我们与页面逐项核对。]
  points: [[Just as described, 与描述相符]]
appearance:
  feeling: [A look you will enjoy every day, 越看越喜欢的样子]
  advice: ["Screens and lighting can change how it looks, so a photo of yours would help us.", 屏幕和光线会影响观感，方便的话请发一张实物照片给我们。]
  points: [[Flattering look, 上身显瘦, 'flatter|显瘦'], [Sleek design, 外观简约, 'sleek|简约|简洁'], [Elegant design, 外观大气, 'elegant|大气'], [Good looks, 颜值在线]]
size:
  feeling: [Feels just right, 刚刚好，才舒心]
  advice: ["Please tell us which size you ordered and what you expected, and we can compare it with the listed measurements.", 请告诉我们您买的规格和期望的大小，我们帮您对照页面尺寸。]
  points: [[True to size, 尺码标准, 'true to size|tts|码正|标准'], [A great fit, 穿着合身, '\bfits?\b|合身|合脚'], [Generous portions, 分量足, 'generous|量[很也]?[大足]'], [Compact size, 小巧不占地, 'compact|小巧'], [Just the right size, 大小合适]]
usability:
  feeling: [Simple from the very start, 轻松上手，省心每一天]
  advice: [Tell us which step gave you trouble and we will walk you through it., 请告诉我们卡在哪一步，我们一步步协助您。]
  points: [[Easy to set up, 设置简单, 'set.?up|设置'], [Easy to clean, 清洗方便, 'clean|清洗'], [Easy to use, 操作简单]]
scent:
  feeling: [A scent to slow down for, 一缕好闻，心情也亮了]
  advice: ["Please tell us the batch code, and stop using it if the smell seems wrong.", 请告诉我们批次号，如气味异常请先停用。]
  points: [[No unwanted smell, 没有异味, 'no (\w+ )?(smell|odor)|[没无].{0,3}异?味'], [Light scent, 香气淡雅, 'light|subtle|淡|清香'], [Pleasant scent, 气味好闻]]
battery:
  feeling: ["More living, less charging", 少一点电量焦虑，多一点尽兴]
  advice: [Please tell us how long a full charge lasts and how you use it., 请告诉我们充满电能用多久以及使用场景，方便判断。]
  points: [[Long battery life, 续航持久, 'last|long|续航|耐用'], [Quick to charge, 充电快, 'charg.*(fast|quick)|充电.{0,4}快'], [Dependable battery, 电池给力]]
screen:
  feeling: [A view worth looking at, 每一眼都是享受]
  advice: [A photo of the screen would help us see what is wrong., 请拍下屏幕的情况发给客服，方便判断。]
  points: [[Sharp display, 屏幕清晰, 'sharp|clear|crisp|清晰'], [Bright display, 屏幕亮丽, 'bright|vivid|鲜艳|亮'], [A fine display, 屏幕出色]]
camera:
  feeling: [Keep the moments that matter, 把喜欢的瞬间留下来]
  advice: [A sample picture would help us see what is wrong., 请发一张样张给客服，方便判断。]
  points: [[Clear photos, 拍照清晰, 'clear|sharp|清晰|清楚'], [A capable camera, 拍照出色]]
sound:
  feeling: [Fall for your favorite songs again, 让喜欢的歌再动听一次]
  advice: [Please tell us whether it happens on both sides and with another device., 请告诉我们换一台设备是否仍有问题，方便判断。]
  points: [[Clear sound, 声音清晰, 'clear|crisp|清晰'], [Deep bass, 低音有力, 'bass|低音'], [Rich sound, 音质饱满, 'rich|full|warm|饱满'], [Satisfying sound, 音质出色]]
noise_cancelling:
  feeling: [Turn the world down, 把喧嚣关在外面]
  points: [[Effective noise cancelling, 降噪效果好]]
connectivity:
  feeling: [Connect and get on with your day, 连上就用，不折腾]
  advice: [Please try pairing it again and tell us which device you use., 请尝试重新连接，并告诉我们您的设备型号。]
  points: [[Quick pairing, 连接快, 'quick|instant|second|快'], [Steady connection, 连接稳定]]
software: {points: [[Friendly software, 系统好用]]}
comfort:
  feeling: [So comfortable that you forget about it, 舒服到忘了它的存在]
  points: [[Breathable comfort, 透气舒适, 'breath|透气'], [Comfortable to wear, 舒适贴合]]
performance:
  feeling: ["It does its job, so you can relax", 交给它，舒心就好]
  advice: [Please tell us the settings and conditions in which it falls short., 请告诉我们使用时的设置和环境，方便判断原因。]
  points: [[Cools quickly, 制冷快, 'cools?.*(fast|quick)|(制冷|降温).{0,5}快'], [Heats well, 制热效果好, 'heats? well|制热'], [Boils quickly, 烧水快, 'boils?.*(fast|quick)|烧.{0,6}快'], [Keeps warm, 保温好, 'keeps.*warm|保温'], [Strong suction, 吸力强, 'suction|吸力'], [Runs smoothly, 运行流畅, 'smooth|snappy|流畅|运行.{0,4}快'], [Strong performance, 效果出色]]
installation:
  feeling: [Settled in without the fuss, 从送到装，省心到家]
  advice: [Please send us your order number so that we can check the installation record., 请把订单号发给客服，我们核对安装记录。]
  points: [[Professional installation, 安装专业, 'professional|专业'], [Prompt installation, 安装及时, 'prompt|quick|及时|快'], [Careful installation, 安装细致]]
fees:
  advice: [Please send us the receipt so that we can check each charge., 请把收费单据发给客服，我们逐项核对。]
  points: [[Fair fees, 收费合理]]
noise:
  feeling: [Peace and quiet at home, 把清静留给家人]
  advice: [A short recording of the noise would help us find its source., 请录一小段声音发给客服，方便判断来源。]
  points: [[Runs quietly, 运行安静]]
energy:
  feeling: [Comfort without watching the meter, 用得舒心，不心疼电费]
  points: [[Light on energy, 省电节能]]
leaks:
  advice: [Please switch it off and unplug it. A photo of where it leaks would help us., 请先断电停用，并拍下漏水的位置发给客服。]
moisture:
  feeling: [Softness you can feel, 水润在线，自在一点]
  advice: [Please tell us your skin type and how you apply it., 请告诉我们您的肤质和用法，我们给您一些使用建议。]
  points: [[Moisturizing feel, 滋润不干, 'moistur|润'], [Keeps its moisture, 保湿舒适]]
texture:
  feeling: [Slow down and savor it, 细腻的感觉，一试倾心]
  advice: [Please tell us the batch code and how it was stored., 请告诉我们批次号和存放方式，方便我们排查。]
  points: [[Creamy texture, 绵密细滑, 'creamy|绵密'], [Silky smooth, 质地丝滑, 'smooth|silky|丝滑|顺滑'], [Satisfying crunch, 口感酥脆, 'crunch|crisp|脆'], [Light and fresh, 清爽不腻, 'lightweight|清爽'], [Fine texture, 质地细腻, 'fine|细腻'], [Lovely texture, 质感出色]]
color:
  feeling: [A color that feels like you, 一抹好颜色，点亮好心情]
  advice: ["Screens and lighting can shift a color, so a photo in daylight would help us.", 屏幕和光线会带来色差，方便的话请在自然光下拍一张给我们。]
  points: [[Brightening shade, 衬肤显白, 'brighten|显白'], [Fresh-faced color, 提升气色, 'glow|气色'], [Vivid color, 显色饱满, 'vibrant|vivid|pigment|显色|很正'], [Beautiful color, 颜色好看]]
longevity:
  feeling: ["Fewer touch-ups, more moments", 少补几次妆，多几分从容]
  advice: [Please tell us how you apply it and how long it lasts for you., 请告诉我们您的用法和大致的持妆时间。]
  points: [[Stays in place, 不易沾杯, 'smudge|[沾粘]杯'], [Lasting wear, 持久度好]]
skin_reaction:
  advice: ["Please stop using it, and seek medical advice if the reaction continues.", 请先停用，如不适持续请及时就医。]
  points: [[Gentle feel, 肤感温和]]
effect: {points: [[Results you notice, 效果看得见]]}
material:
  feeling: [The one you will reach for first, 一上身，就不想换下]
  points: [[Soft fabric, 面料柔软, 'soft|软'], [Light fabric, 面料轻盈, 'light|轻'], [Lovely fabric, 面料有质感]]
washing:
  advice: [Please tell us how it was washed and send us a photo., 请告诉我们洗涤方式，并拍照发给客服。]
  points: [[Washes well, 耐洗好打理]]
taste:
  feeling: [The treat you look forward to, 一口下去，满足感刚刚好]
  advice: [Please tell us the batch code and best-before date so that we can look into it., 请告诉我们批次号和日期，方便我们排查。]
  points: [[Rich flavor, 味道浓郁, 'rich|浓'], [Balanced flavors, 味道恰到好处, 'balance|blend|combination|恰到好处'], [Refreshing taste, 清新爽口, 'refreshing|爽口'], [Delicious flavor, 好吃入味]]
sweetness: {points: [[Just sweet enough, 甜度刚好]]}
ingredients:
  advice: [The full ingredient list is on the pack. Tell us which one concerns you., 完整配料表见包装，请告诉我们您在意的是哪一项。]
  points: [[Ingredients to feel good about, 用料讲究]]
recipe:
  advice: [Please tell us the batch code and what seems different to you., 请告诉我们批次号，以及您觉得哪里和以前不同。]
filling:
  feeling: [Something to discover in every bite, 每一口都有小惊喜]
  advice: [Please tell us the batch code so that we can check how it was filled., 请告诉我们批次号，我们核查这一批的情况。]
  points: [[Plenty of chunks, 大块料足, 'chunk|大块'], [Generous swirls, 层次丰富, 'swirl|层次'], [Generous filling, 用料实在]]
freshness:
  advice: [Please do not eat it if it seems off. A photo of the date and batch code would help us., 如有异常请勿食用，并拍下日期和批次号发给客服。]
  points: [[Arrives fresh, 到手新鲜]]
availability:
  advice: [Tell us where you shop and we will check where it is stocked., 请告诉我们您所在的地区，我们帮您查询库存。]
gifts: {points: [[Thoughtful extras, 赠品贴心]]}
