# Always in use. docs/aspects.md explains the fields.
aspects:
  price:
    name: {en: price, zh: 价格}
    owner: listing
    words: >-
      price, priced, pricing, price point, cost, value for money, value for the money, for the money, the value, discount, money's worth,
      价格, 价钱, 价位, 性价比, 活动价, 售价, 定价, 折扣, 活动力度, 优惠力度, 到手价, 保价, 价保, 秒杀价, 性价
    praise: >-
      affordable, inexpensive, bargain, good value, great value, excellent value, best value, good deal, great deal, a steal, cheaper, cheapest, worth it,
      worth the money, worth every penny, worth the price, worth the cost, budget friendly, economical, reasonably priced,
      打折, 特价, 买一送一, 买一赠一, 半价, 便宜, 实惠, 划算, 合算, 超值, 物美价廉, 价廉物美, 物超所值, 物有所值, 优惠, 很值, 太值, 真值, 挺值, 白菜价, 平价, 亲民, 良心价, 经济实用, 省钱
    complaints: >-
      expensive, overpriced, over priced, pricey, pricy, costly, rip off, ripoff, rip-off, not worth the, waste of money, too much money,
      贵, 降价, 掉价, 跌价, 涨价, 差价, 不值, 买亏, 买贵, 又降, 就降, 不保价, 不给保价
    hints: cheap, on sale, 活动, 促销, 秒杀, 值
  quality:
    name: {en: quality, zh: 质量}
    owner: product
    words: build quality, the build, workmanship, craftsmanship, durability, construction, 质量, 品质, 做工, 品控, 工艺, 用料
    praise: well made, well-made, well built, durable, sturdy, 耐用, 结实, 牢固
    complaints: >-
      flimsy, defective, faulty, poorly made, cheaply made, feels cheap, cheap plastic, fell apart, falling apart, falls apart,
      stopped working, stop working, quit working, dead on arrival, malfunction,
      次品, 残次, 瑕疵, 故障, 劣质, 粗糙, 毛刺, 生锈, 失灵
    hints: quality, died, broke, broken, breaks, cracked, snapped, doesn't work, does not work, didn't work, 坏了, 坏的, 坏掉, 断了, 裂了, 开裂, 不能用, 用不了
  delivery:
    name: {en: delivery, zh: 物流}
    owner: logistics
    words: >-
      delivery, deliveries, shipping, shipment, shipped, courier, dispatch, postage, deliver, delivered, tracking number,
      物流, 快递, 发货, 送货, 配送, 派送, 运输, 小哥, 送餐, 骑手, 顺丰
    praise: next day, 次日达, 神速
    complaints: never arrived, 没收到货, 不发货
  packaging:
    name: {en: packaging, zh: 包装}
    owner: logistics
    words: >-
      packaging, packaged, packing, packed, bubble wrap, outer box,
      包装, 外包装, 纸箱, 外箱, 盒子, 外盒, 包裹, 塑封, 礼盒, 打包
    hints: package, 箱子, 破损, 压扁, 压坏
  service:
    name: {en: customer service, zh: 客服售后}
    owner: service
    words: >-
      customer service, customer support, customer care, tech support, technical support, support team, service, return policy,
      客服, 售后, 服务, 卖家态度, 商家态度, 店家态度, 保修, 退款, 退换货, 售后服务
    complaints: no response, never responded, never replied, 没人管, 没人理, 不理人, 不给退, 踢皮球, 推脱, 不处理, 不解决
    hints: 态度, seller, warranty, refund, responsive, replied, response
  authenticity:
    name: {en: authenticity, zh: 正品}
    owner: listing
    words: authenticity, 防伪, 真假, 真伪, 是不是正品, 是否正品, 是不是真的
    praise: genuine, authentic, legit, 正品, 正版, 真品, 真货, 正货, 行货
    complaints: counterfeit, a fake, fake product, knockoff, knock off, refurbished, 假货, 是假的, 像假的, 山寨, 仿品, 高仿, 翻新, 二手货, 冒牌
  description:
    name: {en: match with the listing, zh: 描述相符}
    owner: listing
    words: as described, as advertised, as pictured, as shown, the description, the listing, 描述, 与图片, 和图片, 跟图片
    complaints: misleading, false advertising, wrong item, wrong size, wrong color, 虚假宣传, 货不对板, 发错, 少发, 漏发
  appearance:
    name: {en: appearance, zh: 外观}
    owner: product
    words: appearance, design, the look, 外观, 外形, 颜值, 款式, 样式, 造型, 样子, 设计
    praise: stylish, sleek, elegant, 美观, 高大上, 时尚
    complaints: ugly, 难看, 丑
    hints: looks, beautiful, cute, gorgeous, color, colour, 好看, 漂亮, 大气, 颜色, 精致
  size:
    name: {en: size, zh: 尺寸分量}
    owner: product
    words: size, dimensions, 尺寸, 大小, 体积, 容量, 分量, 份量
    complaints: too small, too big, too large, smaller than, 量少, 量太少, 量有点少, 偏小, 偏大
    hints: bulky, compact, tiny, 小巧, 太小
  usability:
    name: {en: ease of use, zh: 易用性}
    owner: product
    words: easy to use, hard to use, difficult to use, simple to use, ease of use, setup, set up, to assemble, to operate, easy to clean, hard to clean, instructions, user manual, 操作, 说明书, 上手, 清洗
    praise: user friendly, user-friendly, intuitive, 使用方便, 用起来方便, 简单方便
    complaints: confusing, complicated
  scent:
    name: {en: smell, zh: 气味}
    owner: product
    words: smell, scent, odor, odour, fragrance, aroma, smelt, 气味, 香味, 香气, 闻起来, 闻着
    praise: 好闻, 清香, 香香的, 很香, 挺香, 好香
    complaints: stinks, stink, smelly, 异味, 刺鼻, 难闻, 塑料味, 臭, 怪味, 酒精味, 香精味, 胶味
  gifts:
    name: {en: free gifts, zh: 赠品}
    owner: listing
    words: free gift, freebie, 赠品, 小样, 赠送, 小礼物, 小礼品
