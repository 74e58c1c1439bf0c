# Words put before a labelled clause. After `other` it is no longer about this product;
# after `same` it still is. A frame that ends in * takes the place of the clause's subject.
en:
  other:
    [my old one *, my last one *, our other one *, my previous one *, our old unit *, the one I had before *,
    the one this replaced *, my previous brand *, the other brand *, my sister's cheap one *, other brands *,
    my old model *, our last one *, the competitor's version *, my former one *, the old one *,
    other reviews said, some reviewers say, I read that, a few people complained that, I had heard that,
    several reviews mention that, people warned that, others have said, one reviewer wrote that,
    I was afraid, I was worried that, I feared, I was nervous that, I half expected that,
    with my old one, with the brand I used before, on my previous one]
  same:
    [mine *, this one *, my new one *, our unit *, the one I got *, the replacement *, the second one *,
    this model *, my daughter's *, the one they sent *, this thing *, ours *, the device *, the unit *, the machine *,
    the product *, the heater *, the plug *, the battery *, the adapter *, the motor *, the toy *, the new version *,
    I found that, I noticed that,
    I have to say, as others said, I agree that, just like the reviews say, after a month, today,
    the first time I used it, I am afraid to say, honestly, this morning, within days]
zh:
  other:
    [之前买的别家的, 以前那台, 之前用的那个, 原来的旧的, 别的牌子的, 家里那台老的, 上一个, 以前用的其他品牌, 之前在别家买的,
    朋友家买的别的牌子, 旧的那个, 别家的, 其他家的, 之前在实体店买的, 以前买的杂牌, 看评论说, 有人说, 看别人说, 之前看差评说,
    网上都说, 听说, 本来担心, 买之前还怕, 一开始还担心, 原以为会, 就怕, 本以为]
  same:
    [这次买的, 这个, 这台, 新买的这个, 你家的, 他家的, 买回来, 收到后发现, 用了几天, 没想到, 结果, 果然, 确实, 说实话,
    今天发现, 换的这台, 我买的这个, 第一次用就, 感觉, 真的是]
