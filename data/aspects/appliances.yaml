cues: >-
  air conditioner, fridge, refrigerator, washer, dryer, vacuum, kettle, blender, microwave, oven, dishwasher, heater, toaster, coffee maker, fryer,
  purifier, humidifier, appliance, motor, installation, installer,
  空调, 冰箱, 洗衣机, 热水器, 制冷, 制热, 安装, 师傅, 水壶, 烧水, 电饭煲, 吹风机, 油烟机, 吸尘器, 扫地机, 净化器, 风扇, 噪音, 家电
aspects:
  installation:
    name: {en: installation, zh: 安装}
    owner: service
    words: install, installation, installer, technician, 安装, 安装服务, 安装师傅, 安装人员, 安装 ... 态度, 装机, 打孔, 抽真空
    complaints: 没人来装, 没人安装, 才安装, 才装
    hints: 师傅
  fees:
    name: {en: extra fees, zh: 额外收费}
    owner: service
    words: installation fee, 收费, 安装费, 材料费, 费用, 高空费, 打孔费, 支架费, 高空作业费
    complaints: hidden fee, extra charge, extra fee, 乱收费, 额外收费, 加钱, 要钱, 收钱, 多收, 还收了, 又收
  noise:
    name: {en: noise, zh: 噪音}
    owner: product
    words: noise, sound, 噪音, 噪声, 声音, 静音效果, 运行声, 风声
    praise: quiet, silent, 静音, 安静, 没声音, 没有声音, 没什么声音, 声音小, 声音很小, 噪音小, 噪音很小, 噪音低
    complaints: noisy, loud, rattles, rattling, buzzing, 吵, 异响, 嗡嗡, 很响, 太响, 声音大, 声音很大, 声音太大, 噪音大, 噪音很大, 噪音太大, 拖拉机
  performance:
    name: {en: performance, zh: 使用效果}
    owner: product
    words: >-
      performance, suction, cooling, cools, heats, boils, airflow, 制冷, 制热, 冷暖, 降温, 加热, 吸力, 风力, 风量, 烧水, 烧开, 保温, 出风, 功率
    praise: powerful, 凉快, 暖和, 洗得干净, 洗的干净
    complaints: underpowered, 不制冷, 不制热, 不凉, 不冷, 不热, 洗不干净
    hints: 效果
  energy:
    name: {en: energy use, zh: 节能表现}
    owner: product
    words: energy, electricity, power consumption, electric bill, 能耗, 耗电, 电费, 能效
    praise: 省电, 节能
    complaints: 费电
  leaks:
    name: {en: leaks, zh: 漏水}
    owner: product
    complaints: leak, leaky, drips, dripping, 漏水, 滴水, 渗水, 漏氟
  usability:
    words: remote, controls, 遥控, 面板, 按键, 智能控制
