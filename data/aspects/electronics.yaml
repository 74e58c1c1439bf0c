cues: >-
  phone, battery, screen, laptop, tablet, camera, bluetooth, speaker, headphone, earbud, charger, wifi, usb, app, alexa, keyboard, sound, bass,
  手机, 电池, 屏幕, 电脑, 平板, 拍照, 蓝牙, 耳机, 充电, 音质, 续航, 内存, 电视, 手环, 手表
aspects:
  battery:
    name: {en: battery, zh: 电池续航}
    owner: product
    words: battery, batteries, battery life, charging, a charge, standby, mah, 电池, 续航, 待机, 电量, 充电, 快充, 耗电
    complaints: drains, draining, won't charge, not charging, 掉电, 费电, 充不进
    hints: charge
  screen:
    name: {en: screen, zh: 屏幕}
    owner: product
    words: screen, display, touchscreen, touch screen, resolution, brightness, amoled, screen size, screen quality, 屏幕, 屏, 分辨率, 显示效果, 画质, 画面
    complaints: dead pixel, 黑屏, 花屏, 闪屏, 漏光, 坏点, 死屏
  camera:
    name: {en: camera, zh: 拍照}
    owner: product
    words: camera, selfie, photo quality, picture quality, video quality, cam, lens, 拍照, 摄像, 相机, 像素, 照相, 拍摄, 夜景, 自拍
    hints: photos, 照片
  sound:
    name: {en: sound, zh: 音质}
    owner: product
    words: sound, audio, bass, treble, volume, sound quality, call quality, 音质, 音效, 声音, 低音, 音量, 扬声器, 外放, 听筒, 喇叭
    complaints: tinny, muffled, crackling, static, 杂音, 电流声, 破音
    hints: speaker, mic, microphone, loud
  noise_cancelling:
    name: {en: noise cancelling, zh: 降噪}
    owner: product
    words: noise cancelling, noise canceling, noise cancellation, anc, 降噪
  performance:
    name: {en: speed, zh: 运行速度}
    owner: product
    words: performance, processor, boot time, 运行, 性能, 处理器, 反应, 开机速度
    praise: snappy, 流畅
    complaints: lag, laggy, lagging, sluggish, freezes, hangs, crashes, 卡顿, 死机, 很卡, 太卡, 有点卡, 闪退, 卡死, 重启
  connectivity:
    name: {en: connection, zh: 连接信号}
    owner: product
    words: bluetooth, wifi, wi-fi, signal, connection, connectivity, pairing, reception, 蓝牙, 信号, 连接, 网络, 配对
    complaints: disconnect, cuts out, cutting out, drops out, 断连, 断流, 连不上, 断网
    hints: connect
  software:
    name: {en: software, zh: 系统软件}
    owner: product
    words: software, app, firmware, interface, operating system, 系统, 软件, 界面
    complaints: bloatware, buggy, 广告
  heat:
    name: {en: heat, zh: 发热}
    owner: product
    words: 散热
    complaints: overheat, heats up, gets hot, heating issue, heating problem, 发热, 发烫, 烫手
  comfort:
    name: {en: comfort, zh: 舒适度}
    owner: product
    words: comfort, the fit, 手感, 佩戴, 舒适度
    praise: comfortable, comfy
    complaints: uncomfortable, fall out, falls out, falling out, hurt my ears, 硌
