cues: >-
  flavor, flavour, taste, delicious, tasty, yummy, snack, chocolate, coffee, tea, eat, ingredients, sauce, ice cream, cookie,
  好吃, 口感, 口味, 难吃, 新鲜, 好喝, 零食, 牛奶, 米饭, 送餐, 外卖, 水果, 吃
aspects:
  taste:
    name: {en: taste, zh: 味道}
    owner: product
    words: taste, flavor, flavour, flavored, 味道, 口味, 味儿
    praise: delicious, tasty, yummy, flavorful, scrumptious, 好吃, 好喝, 美味, 入味, 很香, 鲜美
    complaints: bland, tasteless, flavorless, aftertaste, after taste, too salty, bitter, 难吃, 难喝, 没味, 太咸, 有点咸, 太淡, 太辣, 太油, 腥
  sweetness:
    name: {en: sweetness, zh: 甜度}
    owner: product
    words: sweetness, 甜度
    praise: 很甜, 香甜, 清甜
    complaints: too sweet, overly sweet, sickly sweet, sickeningly sweet, sugary, cloying, too much sugar, 太甜, 甜腻, 齁
  texture:
    name: {en: texture, zh: 口感}
    owner: product
    words: texture, consistency, mouthfeel, creaminess, 口感, 肉质
    praise: creamy, smooth, crunchy, crispy, velvety, 酥脆, 细腻, 软糯, 劲道, 嫩
    complaints: gritty, grainy, icy, chalky, watery, gummy, soggy, mushy, rubbery, waxy, foamy, rock hard, too hard, 太硬, 太老, 很柴, 夹生
  ingredients:
    name: {en: ingredients, zh: 配料}
    owner: product
    words: ingredient, all natural, 配料, 成分, 食材, 原料
    complaints: additive, preservative, corn syrup, artificial, gum, carrageenan, fillers, 添加剂, 防腐剂, 色素, 香精
  recipe:
    name: {en: recipe changes, zh: 配方变化}
    owner: product
    complaints: >-
      changed ... recipe, change ... recipe, recipe ... changed, recipe change, new recipe, old recipe, original recipe, changed ... formula,
      new formula, old formula, reformulated, not the same, 换配方, 配方变, 不如以前, 没有以前, 不是以前
  filling:
    name: {en: filling, zh: 用料}
    owner: product
    words: chunk, pieces, swirl, filling, topping, mix-ins, mix ins, bits, ratio, 馅, 用料, 配菜
    complaints: barely any, hardly any, skimpy, skimp, 料少, 肉少, 没有肉, 没肉
  freshness:
    name: {en: freshness, zh: 新鲜度}
    owner: logistics
    words: freshness, expiration date, expiry, 保质期, 生产日期, 日期
    praise: 新鲜, 热乎
    complaints: stale, expired, moldy, rancid, spoiled, freezer burn, 过期, 变质, 发霉, 烂了, 馊, 凉了, 临期
  nutrition:
    name: {en: nutrition, zh: 营养健康}
    owner: product
    words: calorie, carb, protein, nutrition, 热量, 营养
    praise: healthy, guilt free, guilt-free, 健康
  availability:
    name: {en: availability, zh: 供货}
    owner: listing
    complaints: >-
      can't find, cannot find, hard to find, couldn't find, unable to find, out of stock, sold out, discontinued, no longer carries, stopped carrying,
      缺货, 断货, 买不到
  size:
    name: {en: portion size, zh: 分量}
    words: portion, serving size, 菜量, 个头
    praise: 量大, 量足, 量很足, 量很大
    complaints: 量小, 吃不饱
  packaging:
    words: container, lid, carton, jar, wrapper, 餐盒
    complaints: hard to open, impossible to open, difficult to open, 洒了, 撒了
  delivery:
    hints: 速度, 送到, 小时才, 太慢, 很快
