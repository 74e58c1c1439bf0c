# Why a source cannot be loaded.
not_a_source:
  en: Cannot load {source}. Give a path, a DataFrame, a list, or a name from rk.datasets().
  zh: 无法加载 {source}。请提供路径、DataFrame、列表或 rk.datasets() 中的名称。
no_file:
  en: "{name}: no review file is there. Check the path (the working folder is {folder}), or use a name from rk.datasets()."
  zh: "{name}：这里没有评论文件。请检查路径（当前目录是 {folder}），或使用 rk.datasets() 中的名称。"
unopened:
  en: "{name}: {cause}. Close it elsewhere, or copy it."
  zh: "{name}：无法打开（{cause}）。请在其他程序中关闭它，或复制一份再试。"
too_large:
  en: "{name}: it holds more than {most:g} GB unpacked, which is the limit. Split it by product or period."
  zh: "{name}：解压后超过 {most:g} GB 的上限。请按商品或时间拆分。"
too_many:
  en: "{name}: the limit is {rows:,} rows and {columns:,} columns. Split it by product or period."
  zh: "{name}：最多支持 {rows:,} 行、{columns:,} 列。请按商品或时间拆分。"
too_long:
  en: "{name}: row {row} holds {size:,} characters, and the limit for a review is {most:,}. Look for a missing quotation mark there."
  zh: "{name}：第 {row} 行有 {size:,} 个字符，单条评论的上限是 {most:,}。请检查该行是否缺少引号。"
nested:
  en: "{name}: archives are nested too deep. Unpack it first."
  zh: "{name}：压缩包嵌套过深，请先解压。"
damaged:
  en: "{name}: the file is damaged ({cause}). Export it again."
  zh: "{name}：文件已损坏（{cause}），请重新导出。"
stray_cell:
  en: "{name}: sheet {sheet} has a stray cell far from its table. In Excel, Ctrl+End goes to it: delete it, and save again."
  zh: "{name}：工作表 {sheet} 在远离表格的位置有一个多余的单元格。请在 Excel 中按 Ctrl+End 找到并删除，再重新保存。"
locked:
  en: "{name}: it is password-protected. Save a copy without the password."
  zh: "{name}：文件有密码保护，请另存一份没有密码的副本。"
no_members:
  en: "{name}: the archive holds no CSV, Excel, JSON, Parquet or text file."
  zh: "{name}：压缩包里没有 CSV、Excel、JSON、Parquet 或文本文件。"
empty:
  en: "{name}: the file is empty. Export it again."
  zh: "{name}：文件是空的，请重新导出。"
no_rows:
  en: "{name}: it holds no rows of reviews. Export it again."
  zh: "{name}：没有评论数据行，请重新导出。"
binary:
  en: '{name}: this is a binary file, or text with damaged bytes, so its encoding cannot be told. If it is text, name it, as in encoding="utf-8" or encoding="gbk"; rows with damaged bytes are then flagged.'
  zh: '{name}：这是二进制文件，或是含有损坏字节的文本，无法判断编码。如果是文本，请指定 encoding="utf-8" 或 encoding="gbk"，损坏的行会被标出。'
unknown_encoding:
  en: encoding={encoding} is unknown. Try "utf-8" or "gbk".
  zh: 不认识 encoding={encoding}，请试试 "utf-8" 或 "gbk"。
document:
  en: "{name}: this is a web page or document with no table of reviews. Save its table as .xlsx or CSV."
  zh: "{name}：这是网页或文档，里面没有评论表格。请把表格另存为 .xlsx 或 CSV。"
own:
  en: '{name}: this is a result saved by reviewkit, not an export of reviews. Load the original export. A saved .json opens with rk.open, and a workbook''s reviews load with sheet="reviews".'
  zh: '{name}：这是 reviewkit 保存的结果，不是评论导出文件。请加载原始文件。保存的 .json 可用 rk.open 打开，工作簿中的评论可用 sheet="reviews" 加载。'
hidden:
  en: '{name}: the sheet is hidden. To load it all the same, name it with sheet="...".'
  zh: '{name}：该工作表已隐藏。如需加载，请用 sheet="..." 指定。'
no_sheet:
  en: "{name}: sheet={sheet} is not one of its sheets: {sheets}."
  zh: "{name}：没有 sheet={sheet} 这个工作表。现有：{sheets}。"
no_column:
  en: "{name}: {role}={choice} is not one of its columns: {columns}."
  zh: "{name}：没有 {role}={choice} 这一列。现有的列：{columns}。"
no_text:
  en: '{name}: no column holds review text. Its columns are {columns}; if one does, name it with text="...".'
  zh: '{name}：没有找到评论内容列。现有的列：{columns}。如果其中有评论内容，请用 text="..." 指定。'
listing:
  en: '{name}: no column holds review text; this looks like a list of products or orders. If {column} does hold reviews, load with text="{column}".'
  zh: '{name}：没有找到评论内容列，这像是商品或订单列表。如果“{column}”确实是评论，请用 text="{column}" 加载。'
not_downloaded:
  en: "{name}: {url} could not be downloaded. Set REVIEWKIT_MIRROR to a mirror that you can reach, or save the file as {target}. With no network, sample-en and sample-zh still work."
  zh: "{name}：无法下载 {url}。请把 REVIEWKIT_MIRROR 设为可访问的镜像，或把文件保存为 {target}。没有网络时仍可使用 sample-zh 和 sample-en。"
wrong_checksum:
  en: "{name}: {url} does not match its checksum. Set REVIEWKIT_MIRROR to another mirror, or save the file as {target}."
  zh: "{name}：{url} 的校验值不符。请把 REVIEWKIT_MIRROR 设为其他镜像，或把文件保存为 {target}。"
