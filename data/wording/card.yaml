rows:
  en: rows read
  zh: 读入行数
period:
  en: period
  zh: 时间范围
duplicate:
  en: "{count:# row} repeated another row, and each review counts once."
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
  en: "{role:^} left empty for {count:# unusable value}, such as “{example}”."
  zh: "{count:,} 个{role}无法识别或不合理，已留空，例如“{example}”。"
scale:
  en: Ratings out of {top:g} were converted to five stars; rating_scale= overrules this.
  zh: "{top:g} 分制的评分已换算为五星制，可用 rating_scale= 指定。"
dropped:
  en: "Dropped because they may identify a person: {names}."
  zh: 以下列可能涉及个人信息，已删除：{names}。
doubted_dates:
  en: 'Not taken for the date of the review: {names}. If one is, load with date="...".'
  zh: 以下列不像评论时间，未采用：{names}。如果其中有评论时间，请用 date="..." 重新加载。
skipped:
  en: "Skipped because they hold no review column: {names}."
  zh: 以下文件或工作表没有评论列，已跳过：{names}。
filtered:
  en: Filtered by {names}.
  zh: 已筛选：{names}。
files:
  en: "{count:,} files or sheets were combined as one history. The column file says where each review came from."
  zh: 已把 {count:,} 个文件或工作表合并为同一批评论，file 列记录每条评论的来源。
files_named:
  en: "{count:,} files or sheets were combined, and their names stand for the products. If they are one product's, load with product=False."
  zh: 已合并 {count:,} 个文件或工作表，并以其名称作为商品名。如果它们属于同一商品，请用 product=False 重新加载。
own:
  en: "Skipped because reviewkit saved them: {names}."
  zh: 以下文件是 reviewkit 保存的结果，已跳过：{names}。
hidden:
  en: "Skipped because they are hidden: {names}."
  zh: 以下工作表已隐藏，已跳过：{names}。
joined:
  en: "Also read as part of each review: {names}."
  zh: 以下列也并入了评论内容：{names}。
translated:
  en: "{count:# review} in other languages: read from the file's translation."
  zh: "{count:,} 条其他语言的评论使用了文件中的译文。"
products:
  en: Names were read from the titles of {count:# product}. reviews.products lists them, and with_products corrects them.
  zh: 已从 {count:,} 个商品标题中提取简称。可用 reviews.products 查看，用 with_products 修改。
framing:
  en: "{count:# row} of units, section headings or totals did not count as reviews."
  zh: 表格中有 {count} 行单位、分节标题或合计，不算作评论。
product_headers:
  en: [short name, brand, model, type, reviews, title]
  zh: [简称, 品牌, 型号, 品类, 评论数, 标题]
added:
  en: "New reviews: {new:,}. Edited: {edited:,}. The project holds {total:,}."
  zh: "新增 {new:,} 条评论，更新 {edited:,} 条，项目中共 {total:,} 条。"
