cues: >-
  dress, shirt, fabric, pants, jeans, sweater, skirt, jacket, shoes, sleeves, waist, petite, blouse, boots, socks, flattering,
  衣服, 面料, 尺码, 裤子, 裙子, 鞋, 版型, 穿着, 布料, 合身, 上身, t恤, 码数
aspects:
  size:
    name: {en: fit, zh: 尺码版型}
    words: fit, fitted, sizing, length, the cut, 尺码, 码数, 版型, 长度, 码子
    praise: true to size, tts, 合身, 合脚, 修身, 码正
    complaints: >-
      runs small, runs large, runs big, too tight, too loose, too short, too long, too wide, too narrow, baggy, boxy,
      太紧, 太大, 太长, 太短, 挤脚, 小了, 大了, 小一码, 大一码
  material:
    name: {en: fabric, zh: 面料}
    owner: product
    words: fabric, material, cotton, lining, leather, wool, 面料, 布料, 料子, 材质, 纯棉, 手感
    complaints: see through, see-through, too sheer, too thin, scratchy, itchy, 太薄, 很透, 扎人
    hints: soft, 柔软
  comfort:
    name: {en: comfort, zh: 舒适度}
    owner: product
    words: comfort, 舒适度
    praise: comfortable, comfy, cozy, breathable, 舒服, 舒适, 透气
    complaints: uncomfortable, blisters, 磨脚, 硌脚, 闷热
  color:
    name: {en: color, zh: 颜色}
    owner: product
    words: color, colour, print, pattern, 颜色, 图案, 花色
    complaints: 色差
  appearance:
    words: style, 上身效果
    praise: flattering, 显瘦, 百搭, 洋气
    complaints: unflattering, frumpy, 显胖, 老气
  quality:
    words: stitching, seam, zipper, hem, 走线, 拉链
    complaints: ripped, unravel, holes, 线头, 开线, 开胶, 脱线
  washing:
    name: {en: washing, zh: 耐洗}
    owner: product
    words: washes, after washing, first wash
    complaints: shrank, shrunk, shrinks, pilling, pilled, faded, wrinkles, 起球, 缩水, 掉色, 褪色, 变形, 掉毛
