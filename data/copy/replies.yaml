# Replies, by the kind of complaint, as [English, Chinese]. `ask` is what that problem needs,
# and `sorry` is for one that cannot be named more closely.
# `remedies` are those that fit it, the best first; a seller's remedy is known by its words.
remedies:
  replace: 'replac|exchange|swap|a new|another|换新|换货|更换|退换|包换|调换'
  exchange: 'exchange|swap|换货|调换|换码'
  resend: 'resend|reship|send|replac|补发|重发|补寄'
  repair: 'repair|technician|service visit|维修|检修|上门'
  refund: 'refund|money back|return|退款|退钱|退货|退换'
  fee: '(?:refund|reimburs|waive).*(?:fee|charge)|(?:退|报销|免).*费(?!上门|维修|检|换|补)'
  difference: 'difference|price match|差价|价保|保价'
  coupon: 'coupon|voucher|discount|credit|gift card|% off|券|红包|京豆|积分|补偿'

kinds:
  harm:
    sorry: ["We're very sorry that this happened to you.", 发生这样的情况，我们非常抱歉。]
    ask: ["Please stop using it right away, and seek medical advice if anyone was hurt or feels unwell. Contact us urgently with your order number so that we can look into this as a priority.", 请立即停止使用，如有人受伤或不适请尽快就医。请马上联系客服并告知订单号，我们会优先处理。]
    remedies: [refund, replace, repair]
  fire:
    sorry: ["We're very sorry that this happened to you.", 发生这样的情况，我们非常抱歉。]
    ask: ["Please stop using it right away and, if you can do so safely, disconnect it from the power. Contact us urgently with your order number so that we can look into this as a priority.", 请立即停止使用，在确保安全的前提下断开电源。请马上联系客服并告知订单号，我们会优先处理。]
    remedies: [refund, replace, repair]
  fault:
    sorry: ["We're sorry that it hasn't been working properly.", 很抱歉，商品出现了故障。]
    ask: [Please message us with your order number and a photo or short video of the fault., 请把订单号和故障的照片或视频发给客服。]
    remedies: [replace, repair, refund]
  weak:
    sorry: ["We're sorry that it hasn't performed as you expected.", 很抱歉，使用效果没有达到您的预期。]
    ask: [Please message us with your order number so that we can check whether yours is working as it should., 请把订单号发给客服，我们帮您排查是否存在异常。]
    remedies: [repair, replace, refund]
  usage:
    sorry: ["We're sorry that you found it awkward to use.", 很抱歉给您的使用带来了不便。]
    ask: ["If you message us with the step that gives you trouble, we'll be glad to help.", 请告诉客服您在哪一步遇到困难，我们来协助您。]
    remedies: [coupon]
  design:
    sorry: ["We're sorry that the design didn't work for you.", 很抱歉，产品的设计没能让您满意。]
    ask: [We'll pass your comments to our product team., 我们会把您的意见反馈给产品团队。]
    remedies: [refund, coupon]
  fit:
    sorry: ["We're sorry that the fit wasn't right for you.", 很抱歉，尺寸不太合适。]
    ask: ["If you message us with the size you ordered, we can help you find a better fit.", 请把所购的尺寸告诉客服，我们帮您看看更合适的选择。]
    remedies: [exchange, refund, replace]
  liking:
    sorry: ["We're sorry that it wasn't what you were hoping for.", 很抱歉，这款商品不合您的心意。]
    ask: [We'll pass your comments to our product team., 我们会把您的感受反馈给产品团队。]
    remedies: [coupon, refund]
  changed:
    sorry: ["We're sorry that it wasn't as good as you remember.", 很抱歉，这次的商品不如您以往买到的。]
    ask: ["If you still have the packaging, please send us the batch code so that our product team can look into it.", 如果包装还在，请把批次号发给客服，我们请产品团队核查。]
    remedies: [coupon, refund]
  result:
    sorry: ["We're sorry that you didn't get the results you hoped for.", 很抱歉，效果没有达到您的预期。]
    ask: ["If you message us about how you have been using it, we'll be glad to advise.", 方便的话请把使用情况告诉客服，我们为您提供建议。]
    remedies: [coupon, refund]
  damaged:
    sorry: ["We're sorry about the condition of your item.", 很抱歉，您收到的商品有问题。]
    ask: [Please message us with your order number and a photo of the item and its packaging., 请把订单号和商品、包装的照片发给客服。]
    remedies: [replace, resend, refund]
  spoiled:
    sorry: ["We're sorry that it didn't reach you in good condition.", 很抱歉，商品到手时状态不佳。]
    ask: ["Please don't use it, and send us your order number and a photo of the batch code.", 请先不要使用，并把订单号和批次号的照片发给客服。]
    remedies: [replace, refund, resend]
  missing:
    sorry: ["We're sorry that something was missing.", 很抱歉，您收到的东西不齐全。]
    ask: [Please message us with your order number and a photo of what you received., 请把订单号和收到的实物照片发给客服，我们为您核对。]
    remedies: [resend, refund, coupon]
  listing:
    sorry: ["We're sorry that it wasn't what you expected from our listing.", 很抱歉，实物与您的预期不符。]
    ask: [Please send us a photo of what you received so that we can compare it with our listing., 请把实物照片发给客服，我们与页面逐项核对。]
    remedies: [refund, replace]
  fake:
    sorry: ["We're sorry that you have doubts about what you received.", 很抱歉让您对商品产生了疑虑。]
    ask: [Please send us your order number and photos of the label and batch code so that we can check them., 请把订单号和标签、批次号的照片发给客服，我们为您核验。]
    remedies: [refund]
  delivery:
    sorry: ["We're sorry about the trouble with your delivery.", 很抱歉，这次发货配送没能让您满意。]
    ask: [Please message us with your order number so that we can take it up with the carrier., 请把订单号发给客服，我们马上向物流方核实。]
    remedies: [coupon]
  installation:
    sorry: ["We're sorry about the trouble with your installation.", 很抱歉，这次安装给您添了麻烦。]
    ask: [Please message us with your order number so that we can follow up with the installer., 请把订单号发给客服，我们马上联系安装网点跟进。]
    remedies: [coupon]
  fee:
    sorry: ["We're sorry about the unexpected charges.", 很抱歉，收费问题给您带来了困扰。]
    ask: [Please send us your order number and the receipt so that we can check the charges., 请把订单号和收费凭证发给客服，我们为您逐项核对。]
    remedies: [fee]
  price:
    sorry: ["We're sorry that you didn't find it worth the price.", 很抱歉，价格没能让您满意。]
    ask: [We'll pass your comments to our team., 我们会把您的意见反馈给团队。]
    remedies: [coupon]
  price_drop:
    sorry: ["We're sorry that the price changed after you ordered.", 很抱歉，价格变动给您带来了不好的体验。]
    ask: [Please message us with your order number so that we can check the price you paid., 请把订单号和当前价格的截图发给客服，我们为您核对。]
    remedies: [difference, coupon]
  service:
    sorry: ["We're sorry that our service let you down.", 很抱歉，我们的服务没有做到位。]
    ask: [Please message us with your order number so that we can review what happened and follow up., 请把订单号发给我们，我们会查看沟通记录并跟进处理。]
    remedies: [coupon]
  refund:
    sorry: ["We're sorry that this hasn't been resolved for you.", 很抱歉，售后问题没能及时为您解决。]
    ask: [Please message us with your order number so that we can look at your case again., 请把订单号发给客服，我们重新为您核实处理。]
    remedies: [coupon]
  other:
    sorry: ["We're sorry that this purchase disappointed you.", 很抱歉这次购物没能让您满意。]
    ask: ["If you message us with your order number and a few details, we'll look into it.", 请把订单号和具体情况发给客服，我们为您核实。]
    remedies: []

# Which of a review's troubles a reply leads with.
gravity: {fire: 3, harm: 3, fault: 0.3, damaged: 0.25, spoiled: 0.3, missing: 0.2, fee: 0.25, installation: 0.25, fake: 0.25, price_drop: 0.2, price: -0.7, other: -0.2}

# To say a buyer's own clause back to them.
lead_in: '^(?:(?:and|but|so|then|also|however|unfortunately|plus|now|sadly|honestly|i (?:noticed|found|realized)(?: that)?)\b\W*|但是?|可(?![以能])是?|而且|并且|也|竟然|居然|结果|就是|还有|然后|不过|.{0,4}原因是|感觉|觉得|主要是)+'
trailing: '(?:\s+(?:and|but|so|or|though|too|either|as well|at all))+$'
# What nearly happened, or would, did not.
supposed: '(?i)\b(?:almost|nearly|would(?:''ve| have| be)|afraid|worried|if (?:i|you|it))\b|差点|担心|如果|要是|万一'
sentence: '^(?:the|it|this|there|they|these|its|i|my|we|our)\b(?: ?[\w''-]+){0,6}? (?:is|are|was|were|ha[sd]|have|did|does|do|got|broke|came|fell|won|can|could|would|keeps?|kept|feels?|felt|looks?|tastes?|runs?|smells?|made|makes|takes|took|\w+ed)(?:n''t|''t)?\b.'
unfit: '[\[“”"(]|[A-Z]{4}|\d|(?i:\b(?:you|your|if|when|because|think|know|guess|maybe|would|wish|suck\w*|crap\w*|junk|garbage|hideous|horrible|awful|terrible|disgusting|gross|stupid|worst|ridiculous|scam|damn|hell|ugly|nasty|heart|ruin\w*|mediocre|disappoint\w*|wast\w*|sad\w*|shame|bad|poor|joke|worth\w*|return\w*|threw|buy\w*|bought|order\w*|recommend\w*)\b)|垃圾|恶心|骗|坑|傻|妈的|你们|我|[吗呢啊吧么]$'
second_person: {i am: you are, i was: you were, i'm: you're, i've: you've, i: you, my: your, me: you, mine: yours, myself: yourself, we: you, our: your, us: you}
