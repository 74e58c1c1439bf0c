no_model:
  en: "read= needs a language model. Choose one with rk.use_model; whole masked reviews are then sent to it."
  zh: "read= 需要语言模型，请先用 rk.use_model 选择；脱敏后的完整评论会发送给该模型。"
step:
  en: "Reading {reviews:# review}: about {calls:# call} and {tokens:,} tokens"
  zh: "阅读 {reviews:,} 条评论：预计 {calls:,} 次调用、{tokens:,} 个 token"
whole:
  en: "A language model read all {count:# review}."
  zh: "语言模型阅读了全部 {count:,} 条评论。"
sample:
  en: "A language model read {count:# review}, and the built-in reader learned from it. Shares are corrected by the {drawn:,} drawn at random, and have 95% intervals."
  zh: "语言模型阅读了 {count:,} 条评论，内置模型据此学习。占比已用其中随机抽取的 {drawn:,} 条校正，并给出 95% 区间。"
uncorrected:
  en: "A language model read {count:# review}, and the built-in reader learned from it. Only {drawn:,} were drawn at random, too few to correct the shares."
  zh: "语言模型阅读了 {count:,} 条评论，内置模型据此学习。其中只有 {drawn:,} 条是随机抽取的，不足以校正占比。"
dropped:
  en: "Left out for not quoting their review or naming a point: {count:# label}."
  zh: "有 {count:,} 个标注没有引用原文或不在编码表中，未予采用。"
unreliable:
  en: "Most of its labels did not quote their review or name a point ({count:,}). Try an abler model."
  zh: "大部分标注没有引用原文或不在编码表中（{count:,} 个），请换用能力更强的模型。"
spent:
  en: "It took {calls:# call} and {tokens:,} tokens."
  zh: "共调用 {calls:,} 次，使用 {tokens:,} 个 token。"
stopped:
  en: "Only {count:,} of {of:# review} were read. Running it again pays only for the rest."
  zh: "{of:,} 条评论只读了 {count:,} 条，再次运行只需为其余部分付费。"
budget:
  en: "The budget ran out: the whole reading takes about {calls:# call} and {tokens:,} tokens. Raise max_calls, max_tokens or max_seconds in rk.use_model."
  zh: "预算已用完：全部读完约需 {calls:,} 次调用、{tokens:,} 个 token。可在 rk.use_model 中调大 max_calls、max_tokens 或 max_seconds。"
nothing:
  en: The model's reading gave nothing to learn from, so these are the built-in points.
  zh: 模型的阅读没有得到可用的标注，以下是内置模型的结果。
estimated:
  en: "{name:^}: {count:# review} found; about {share:%} ({low:%} to {high:%})."
  zh: "{name}：找到 {count:,} 条，估计占 {share:%}（{low:%} 至 {high:%}）。"
