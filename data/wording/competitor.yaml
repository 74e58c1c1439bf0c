title:
  en: Competitors
  zh: 竞品对比
purpose:
  en: "Brands, products or other groups side by side: where each is really ahead or behind."
  zh: 品牌、商品或其他分组的对比：各自真正领先和落后的方面。
ahead:
  en: "{side} is ahead of {rival} on {aspect}"
  zh: "{side}在{aspect}上领先于{rival}"
behind:
  en: "{side} is behind {rival} on {aspect}"
  zh: "{side}在{aspect}上落后于{rival}"
claim:
  en: "{claim:^}."
  zh: "{claim}。"
claim_praise:
  en: "{claim:^}: more buyers of {whose} say “{name}”."
  zh: "{claim}：{whose}的买家更常称赞“{name}”。"
claim_complaints:
  en: "{claim:^}: more buyers of {whose} complain “{name}”."
  zh: "{claim}：{whose}的买家更常抱怨“{name}”。"
because:
  en: "“{name:^}” is in {more_share:%} of the reviews of {more} ({count:,}), against {less_share:%} for {less}."
  zh: "{more}有 {more_share:%} 的评论（{count:,} 条）提到“{name}”，{less}为 {less_share:%}。"
because_quota:
  en: At equal stars, more reviews of {more} say “{name}” ({count:,} in all).
  zh: 同星级下，{more}的评论更常提到“{name}”（共 {count:,} 条）。
gap:
  en: The gap in net praise is {points:.1f} per 100 reviews (95% interval {low:.1f} to {high:.1f}).
  zh: 净好评每百条相差 {points:.1f}（95% 区间 {low:.1f}–{high:.1f}）。
group_ahead:
  en: Strengths
  zh: 优势
group_behind:
  en: Weaknesses
  zh: 劣势
group_opening:
  en: Openings
  zh: 机会
group_other:
  en: Also
  zh: 其他
by_praise:
  en: It is praised in {ours:%} of reviews, against {theirs:%}.
  zh: 称赞比例分别为 {ours:%} 和 {theirs:%}。
by_complaints:
  en: It draws complaints in {ours:%} of reviews, against {theirs:%}.
  zh: 抱怨比例分别为 {ours:%} 和 {theirs:%}。
also:
  en: The same holds against {count:# other}.
  zh: 对另外 {count} 个对手也是如此。
products_of:
  en: the {count}-product sample of {name}
  zh: "{name}的 {count} 款商品"
before:
  en: before {date:%Y-%m-%d}
  zh: "{date:%Y-%m-%d} 之前"
after:
  en: from {date:%Y-%m-%d}
  zh: "{date:%Y-%m-%d} 起"
opening:
  en: "An opening for {side}: {share:%} of reviews of {rival} complain about {aspect}, against {ours:%}."
  zh: "{side}的机会：{rival}有 {share:%} 的评论抱怨{aspect}，而自己只有 {ours:%}。"
unmet:
  en: "An unmet need: {count:# review} across {sides} sides wish for something about “{phrase}”, as in “{quote}”."
  zh: 尚未满足的需求：{sides} 方共 {count:,} 条评论对“{phrase}”提出期望，如“{quote}”。
phrases:
  en: "The words that set {side} apart: {terms}."
  zh: "{side}的特有说法：{terms}。"
tally:
  en: Of {of:# comparison}, {clear:,} show a clear gap, {level:,} are level, and {unsure:,} have too few reviews to tell.
  zh: "{of:,} 项对比中，{clear:,} 项差距明确，{level:,} 项持平，{unsure:,} 项数据不足以判断。"
no_gap:
  en: No gap between these {count} is clear enough to name.
  zh: 这 {count} 方之间没有足够明确的差距。
sides:
  en: compared
  zh: 对比对象
one_side:
  en: A comparison needs a second {by}, and these reviews have {count}. Load a rival's reviews too, or choose another column with by=.
  zh: 对比至少需要两个{by}，这批评论只有 {count} 个。请同时加载竞品的评论，或用 by= 指定其他列。
no_column:
  en: "There is no column “{by}”. Choose from: {columns}."
  zh: 没有“{by}”这一列。可选：{columns}。
no_aspects:
  en: These reviews judge no known aspect, so there is nothing to compare. Add aspects with reviews.aspects.add(...).
  zh: 这批评论没有评价任何已知的方面，无从对比。可用 reviews.aspects.add(...) 添加方面。
periods:
  en: "The sides cover different periods: the typical review of {early} is from {early_date:%Y-%m}, and of {late} from {late_date:%Y-%m}. Filter with since= to compare like with like."
  zh: 各方的时间范围不同：{early}的评论集中在 {early_date:%Y-%m} 前后，{late}在 {late_date:%Y-%m} 前后。可用 since= 筛选同一时段。
solicited:
  en: "The sides were sampled differently: {share:%} of the reviews of {side} are incentivized or copied."
  zh: 各方的采样方式不同：{side}有 {share:%} 的评论带奖励或雷同。
sampled:
  en: "The sides may have been sampled differently: one- and two-star reviews make up from {low:%} to {high:%}."
  zh: 各方的采样方式可能不同：一、二星评论的比例从 {low:%} 到 {high:%} 不等。
within_stars:
  en: The sides were sampled differently (from {low:%} to {high:%} low ratings), so they are compared only within the same star level.
  zh: 各方的采样方式不同（低分比例从 {low:%} 到 {high:%}），因此只在相同星级内对比。
few_products:
  en: Where a brand has fewer than {least} products here, the verdict is about those products and not the brand.
  zh: 商品少于 {least} 款的品牌，结论只针对这些商品，不代表整个品牌。
left_out:
  en: The {shown} with the most reviews are compared, and {count:,} are left out. Choose others with reviews.where(...).
  zh: 只对比评论最多的 {shown} 个，其余 {count:,} 个未列入，可用 reviews.where(...) 另选。
cell:
  en: "{side}: praise in {praise:,} and complaints in {complaints:,} of {reviews:,} reviews"
  zh: "{side}：{reviews:,} 条评论中，称赞 {praise:,} 条，抱怨 {complaints:,} 条"
gap_hover:
  en: "{side} against {rival}: {difference:+.1f} points (95% interval {low:+.1f} to {high:+.1f}), {verdict}"
  zh: "{side} 对 {rival}：{difference:+.1f} 个百分点（95% 区间 {low:+.1f} 至 {high:+.1f}），{verdict}"
axis:
  en: gap in net praise, per 100 reviews
  zh: 净好评差距（每 100 条评论）
matrix:
  en: Praise minus complaints per 100 reviews; the sides differ most on {aspect}
  zh: 每 100 条评论的称赞减抱怨：各方在{aspect}上相差最大
matrix_quota:
  en: Praise minus complaints per 100 reviews at equal stars; the sides differ most on {aspect}
  zh: 相同星级下每 100 条评论的称赞减抱怨：各方在{aspect}上相差最大
net:
  en: net praise for {aspect}
  zh: "{aspect}净好评"
positioning:
  en: Where each side stands on {aspects}
  zh: 各方在{aspects}上的位置
method:
  en: Net praise is the share of reviews that praise an aspect minus the share that complain about it. Brand intervals come from leaving out one product at a time, because reviews of one product are alike. A gap is named only if it survives a 5% false discovery rate across the whole matrix; “level” needs an interval within 2 to 6 points of zero.
  zh: 净好评 = 称赞某方面的评论比例 − 抱怨它的比例。同一商品的评论彼此相似，所以品牌的区间用逐个剔除商品的方法估计。整张矩阵的错误发现率控制在 5%，通过才算差距；区间落在 ±2 至 6 个百分点内才算持平。
