rows:
  en: rows read
  zh: 读入行数
period:
  en: period
  zh: 时间范围
duplicate:
  en: "{count:# row} repeated an earlier row, and each review counts once."
  zh: "{count:,} 行是重复导出，只计一次。"
default_text:
  en: "{count:# review} had only the shop's default text: counted for stars, not for words."
  zh: "{count:,} 条只有系统默认文字：计入星级，不计入文本分析。"
empty:
  en: "{count:# review} had no text: counted for stars, not for words."
  zh: "{count:,} 条没有文字：计入星级，不计入文本分析。"
damaged:
  en: "{count:# review} had damaged characters or cells, and stayed in."
  zh: "{count:,} 条含有损坏的字符或单元格，仍然保留。"
incentivized:
  en: "{count:# review} declared an incentive, and stayed in."
  zh: "{count:,} 条注明了有奖励或赠品，仍然保留。"
template:
  en: "{count:# review} shared a long text word for word with others, and stayed in."
  zh: "{count:,} 条与其他评论的长文字完全相同，仍然保留。"
ragged:
  en: "{count:# row} had too few or too many cells. Extra cells were joined to the text; check them."
  zh: "{count:,} 行的单元格数量不齐，多出的部分已并入评论文字，请核对。"
unreadable:
  en: "{role:^} left empty for {count:# unreadable value}, such as “{example}”."
  zh: "{count:,} 个{role}无法识别，已留空，例如“{example}”。"
scale:
  en: Ratings out of {top:g} were converted to five stars; rating_scale= overrules this.
  zh: "{top:g} 分制的评分已换算为五星制，可用 rating_scale= 指定。"
dropped:
  en: "Dropped because they may identify a person: {names}."
  zh: 以下列可能涉及个人信息，已删除：{names}。
skipped:
  en: "Skipped because they hold no review column: {names}."
  zh: 以下文件或工作表没有评论列，已跳过：{names}。
filtered:
  en: Filtered by {names}.
  zh: 已筛选：{names}。
files:
  en: "{count:,} files or sheets were combined."
  zh: 已合并 {count:,} 个文件或工作表。
framing:
  en: "{count:# row} of units or totals at the edge of the table did not count as reviews."
  zh: 表格首尾有 {count} 行单位或合计，不算作评论。
