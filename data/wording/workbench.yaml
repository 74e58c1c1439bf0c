dataset:
  en: Reviews
  zh: 评论数据
upload:
  en: Upload
  zh: 上传文件
columns:
  en: Columns
  zh: 列对应关系
filters:
  en: Filters
  zh: 筛选
model:
  en: Language model (optional)
  zh: 语言模型（可选）
guess:
  en: "(guess)"
  zh: "（自动）"
none:
  en: "(none)"
  zh: "（无）"
any:
  en: "(any)"
  zh: "（不限）"
day_order:
  en: day and month
  zh: 日月顺序
day_first:
  en: day first
  zh: 日在前
month_first:
  en: month first
  zh: 月在前
encoding:
  en: encoding
  zh: 编码
quota:
  en: star quota
  zh: 星级配额
quota_yes:
  en: collected by quota
  zh: 按配额抓取
quota_no:
  en: no quota
  zh: 不是配额
since:
  en: from
  zh: 起始
until:
  en: to
  zh: 截止
contains:
  en: words
  zh: 包含词
agent:
  en: Analysis
  zh: 分析
run:
  en: Run
  zh: 运行
stop:
  en: Stop
  zh: 停止
working:
  en: Working…
  zh: 运行中…
stopped:
  en: Stopped.
  zh: 已停止。
question:
  en: Ask in plain words, such as “what do buyers complain about?”
  zh: 直接提问，比如“买家都在抱怨什么？”
ask:
  en: Ask
  zh: 提问
route:
  en: Route
  zh: 路由
evidence:
  en: Reviews behind
  zh: 查看原文
search:
  en: Search these reviews
  zh: 在这些评论中搜索
page:
  en: "{first:,}–{last:,} of {total:,}"
  zh: 第 {first:,}–{last:,} 条，共 {total:,} 条
show_code:
  en: Show code
  zh: 显示代码
download:
  en: Sent {name} to your browser.
  zh: 已下载 {name}。
saved:
  en: Too large to download here, so it is saved as {name} beside the notebook.
  zh: 文件较大，已保存到笔记本所在文件夹：{name}。
edit_copy:
  en: Edit a line
  zh: 编辑文案
recheck:
  en: Recheck
  zh: 重新检查
copy:
  en: Copy
  zh: 复制
provider:
  en: provider
  zh: 服务商
name:
  en: model
  zh: 模型
address:
  en: address
  zh: 地址
key:
  en: key
  zh: 密钥
key_kept:
  en: kept in memory
  zh: 已存于内存
apply:
  en: Use and test
  zh: 启用并测试
connected:
  en: "{name} answered. Findings and a few masked quotations will be sent to it."
  zh: "{name} 已响应。分析发现和少量打码引文会发送给它。"
model_off:
  en: No model is in use, and nothing leaves this machine.
  zh: 未使用模型，数据不会离开本机。
no_data:
  en: Choose or upload reviews first.
  zh: 请先选择或上传评论数据。
