cues: >-
  skin, lipstick, makeup, shampoo, moisturizer, serum, lotion, mascara, foundation, conditioner, hair, lips, perfume, cleanser, sunscreen,
  口红, 皮肤, 面膜, 保湿, 补水, 滋润, 洗发, 上妆, 色号, 肤色, 护肤, 粉底, 遮瑕, 洗面奶, 眼影, 显白, 卸妆, 头发, 防晒, 油腻
aspects:
  scent:
    words: 味道, 味儿, 香型, 留香, 的味
    hints: 香
  packaging:
    words: bottle, pump, tube, 瓶子, 瓶身, 外壳, 外观, 瓶盖, 泵头, 壳子, 颜值
  delivery:
    hints: 速度
  moisture:
    name: {en: moisture, zh: 保湿滋润}
    owner: product
    words: moisture, hydration, 保湿, 补水, 滋润度
    praise: moisturizing, moisturizes, hydrating, 滋润, 水润, 很润, 润润的
    complaints: drying, dries out, dried out, 拔干, 紧绷, 起皮, 很干, 太干, 有点干, 偏干, 显唇纹
  texture:
    name: {en: texture, zh: 质地}
    owner: product
    words: texture, consistency, absorbs, lather, formula, 质地, 质感, 肤感, 吸收, 泡沫, 粉质, 膏体
    praise: silky, lightweight, 丝滑, 细腻, 清爽, 顺滑, 服帖, 轻薄, 好推
    complaints: greasy, sticky, cakey, clumpy, runny, 油腻, 粘腻, 黏, 厚重, 卡粉, 浮粉, 搓泥, 太油, 有点油
  color:
    name: {en: color, zh: 颜色}
    owner: product
    words: color, colour, shade, pigment, pigmented, 颜色, 色号, 显色, 上色, 色泽, 妆效
    praise: 显白, 显气色, 提气色, 很正
    complaints: 色差, 显黑, 假白, 显老, 荧光
  longevity:
    name: {en: staying power, zh: 持久度}
    owner: product
    words: staying power, lasts, stays on, 持久, 持妆, 持色
    praise: long lasting, long-lasting
    complaints: smudge, wears off, fades, 掉色, 沾杯, 粘杯, 脱妆, 脱色, 晕妆, 晕染
  skin_reaction:
    name: {en: gentleness, zh: 温和度}
    owner: product
    praise: gentle, soothing, 温和
    complaints: irritation, irritate, breakout, broke me out, break out, rash, stings, itchy, 过敏, 刺激, 刺痛, 长痘, 闷痘, 发痒, 很痒, 头痒, 泛红, 辣眼
  effect:
    name: {en: results, zh: 功效}
    owner: product
    words: results, coverage, 美白, 遮瑕, 控油, 去屑, 祛痘, 清洁力, 防晒效果, 提亮
    hints: effective, 效果
