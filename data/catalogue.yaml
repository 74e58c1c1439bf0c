# Sets that load by name. A mirror serves each file at <mirror>/<name>/<path>.
sample-en:
  kind: synthetic
  language: en
  description: Synthetic reviews of invented earbud brands, with planted facts
sample-zh:
  kind: synthetic
  language: zh
  description: 合成数据：虚构品牌的电热水壶评论，含预设的事实
ice-cream:
  kind: public
  language: en
  description: 21,674 reviews of 241 ice creams from four brands, with stars and dates
  credit: Tyson Pond; CC0 as declared by a republisher
  address: https://raw.githubusercontent.com/isabelanyc/Ice-Cream-Reviews/e86cb19f1f19fa23fe38cb3d36a29f720ca1f0f5/
  files:
    data/bj/reviews.csv: 5376d849c0225fb469bebdd3706475cd5359dcd7f0632d371ae198e6aa05e82a
    data/bj/products.csv: 537c6d2ff665efbcca237bdd203fa5719206fb4de76000f567b8139c5785dc5a
    data/breyers/reviews.csv: abb6677a2eccd2ae6538838085dc189330faefa5182dac4029d8bc24782a9b7a
    data/breyers/products.csv: 3305e2713c199e38e3e47e07088d88df5d60e65cd71a9e7d5772aaa650f941b3
    data/hd/reviews.csv: 1d1202822702ed051d9f4b5f8079f0a63e755b4de4f6b9f5bb7292dbb7315b5a
    data/hd/products.csv: 1aacd5cad55ea66fcac652944951433bb46266a5fc937befc2d40cdf87de3d85
    data/talenti/reviews.csv: c1dc1f99a46aa4646211b078605c47c652bbe24f3a6566e7d9996f34197795e1
    data/talenti/products.csv: b15b828ae58e6ad545904c5d7000b11ae245e42371118dbcb50e357824a58e09
  parts:
    - {reviews: data/bj/reviews.csv, products: data/bj/products.csv, set: {brand: Ben & Jerry's}}
    - {reviews: data/breyers/reviews.csv, products: data/breyers/products.csv, set: {brand: Breyers}}
    - {reviews: data/hd/reviews.csv, products: data/hd/products.csv, set: {brand: Häagen-Dazs}}
    - {reviews: data/talenti/reviews.csv, products: data/talenti/products.csv, set: {brand: Talenti}}
jd-lipsticks:
  kind: public
  language: zh
  description: About 3,000 JD reviews of Dior, YSL and Lancôme lipsticks, with dates and shades, no stars
  credit: Viper373/JD-comments; MIT
  address: https://raw.githubusercontent.com/Viper373/JD-comments/02b01dee1e9016100a2dba08a6887e2c2be095ca/
  files:
    data/YSL圣罗兰小金条口红.csv: 110abb858e3c857c50cf35b671ec02d92b7076d4469b5f8a0fe52944772ccb1e
    data/兰蔻口红哑光雾面唇膏.csv: 3ad9243d7f3ec819153759d0a646fd4f0caae5ee9e7d5889da5866c5402f8d38
    data/迪奥(DIOR)烈艳蓝金口红.csv: 1d4660528afd28f814199d76aa20afa3d1117299ec6d9eb64bb548f934195d58
  parts:
    - {reviews: data/YSL圣罗兰小金条口红.csv, set: {brand: YSL, product: YSL小金条口红}}
    - {reviews: data/兰蔻口红哑光雾面唇膏.csv, set: {brand: 兰蔻, product: 兰蔻哑光雾面唇膏}}
    - {reviews: data/迪奥(DIOR)烈艳蓝金口红.csv, set: {brand: 迪奥, product: 迪奥烈艳蓝金口红}}
womens-clothing:
  kind: public
  language: en
  description: 23,486 clothing reviews with stars and departments, no dates
  credit: Women's E-Commerce Clothing Reviews; CC0 as declared by a republisher
  address: https://raw.githubusercontent.com/irmakozveren01/Womens-clothing-text-analysis/18e084eca89ca3f0fe66ee29933876c2e8b909af/
  files:
    Womens Clothing E-Commerce Reviews.csv.zip: a4f0ce0ea78c9ffbda816f6cab9b2b193c2854db0d84a4f0d4126b245359d5d0
  parts:
    - {reviews: Womens Clothing E-Commerce Reviews.csv.zip}
