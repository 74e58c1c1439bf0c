synthetic:
  en: "Synthetic sample: these brands and reviews are invented."
  zh: 合成示例数据：品牌和评论均为虚构。
quota:
  en: These reviews appear to be collected by star quota ({sign}), so shares and average ratings describe the sample, not the buyers. If that is wrong, load with quota=False.
  zh: 这批评论疑似按星级配额抓取（{sign}），占比和平均分只反映样本，不代表真实买家。如判断有误，请用 quota=False 重新加载。
three_stars:
  en: far more three-star than four-star reviews
  zh: 三星评论远多于四星
equal_levels:
  en: star levels with the same round count
  zh: 不同星级的条数相同且为整十
round_counts:
  en: products' positive reviews come in multiples of ten
  zh: 各商品的好评数多为整十
declared:
  en: as you declared
  zh: 已由你声明
quota_trend:
  en: "No trend is shown: in a star-quota sample it would come from how the reviews were collected."
  zh: 不展示趋势：配额样本的走势取决于抓取方式，而非买家。
dayfirst:
  en: The dates could be day-first or month-first, so they are left empty. Load again with dayfirst=True or dayfirst=False.
  zh: 无法判断日期是日在前还是月在前，日期暂时留空。请用 dayfirst=True 或 dayfirst=False 重新加载。
exported:
  en: Some dates are relative or have no year, so all are left empty. Load again with the day of the export, as in exported="2025-06-30".
  zh: 部分日期是“3天前”这类相对时间或没有年份，日期暂时留空。请注明导出日期后重新加载，如 exported="2025-06-30"。
which_rating:
  en: 'No column is surely the buyer''s own overall rating, so ratings are left empty. If one of these is, load with rating="...": {columns}.'
  zh: 无法确定哪一列是买家本人的总体评分，评分暂时留空。如果是以下某一列，请用 rating="..." 重新加载：{columns}。
which_scale:
  en: The best rating is {top:g}, so the scale is unclear and ratings are left empty. Load again with the top of the scale, as in rating_scale={top:g}.
  zh: 最高评分是 {top:g}，无法确定满分，评分暂时留空。请注明满分后重新加载，如 rating_scale={top:g}。
mixed_scales:
  en: Some files seem to rate out of 5 and others out of more, so ratings are left empty. Load with rating_scale=, or load each kind alone and then their frames together.
  zh: 有的文件像是五分制，有的不是，评分暂时留空。请用 rating_scale= 指定满分，或分别加载后再合并各自的 frame。
no_dates:
  en: These reviews have no dates, so nothing is shown over time. If a column holds them, load with date="...".
  zh: 这批评论没有日期，无法按时间分析。如有日期列，请用 date="..." 重新加载。
all_praise:
  en: Nearly all of these reviews ({share:%}) are praise. The export may hold only selected reviews, so complaints are likely to be under-counted.
  zh: 这批评论几乎全是好评（{share:%}），导出的可能只是精选或好评，抱怨很可能被低估。
nothing:
  en: No reviews are left to look at. Widen the filters.
  zh: 没有可分析的评论，请放宽筛选条件。
too_few:
  en: This needs at least {least:# review} with Chinese or English text, and there are {count:,}. Add reviews or widen the filters.
  zh: 至少需要 {least:,} 条有中文或英文内容的评论，目前只有 {count:,} 条。请补充评论或放宽筛选。
unknown_focus:
  en: "No one brand or product is called “{focus}”. Nearest: {names}."
  zh: 找不到唯一名为“{focus}”的品牌或商品。最接近的有：{names}。
no_names:
  en: These reviews name no brand or product, so “{focus}” cannot be found. Load with brand="..." or product="...".
  zh: 这批评论没有品牌或商品列，找不到“{focus}”。请用 brand="..." 或 product="..." 重新加载。
share:
  en: "{label}: {count:,} of {of:,}, {share:%} (95% interval {low:%} to {high:%})"
  zh: "{label}：{of:,} 条中有 {count:,} 条，{share:%}（95% 区间 {low:%}–{high:%}）"
share_of_reviews:
  en: share of reviews
  zh: 占评论的比例
evidence:
  en: From {count:# review}; .evidence(finding) lists them.
  zh: 共 {count:,} 条评论，可用 .evidence(finding) 查看全部。
more:
  en: "{count:# more finding}"
  zh: 另外 {count} 条发现
table:
  en: "Table: {name} ({shown} of {total:# row})"
  zh: 表：{name}（共 {total:,} 行，显示 {shown} 行）
basis:
  en: Based on {counted:# review} from {rows:# row}; {readable:,} have Chinese or English text.
  zh: 基于 {rows:,} 行中的 {counted:,} 条评论，其中 {readable:,} 条有中文或英文内容。
filters:
  en: "Filters: {filters}."
  zh: 筛选：{filters}。
failed:
  en: "This step failed: {error}"
  zh: 此步骤出错：{error}
stopped:
  en: Stopped before it finished.
  zh: 已停止，未完成。
timed_out:
  en: Timed out after {seconds:g} seconds.
  zh: 运行超过 {seconds:g} 秒，已超时。
blocked:
  en: "It needs the result of {agent}, which has none: {reason}"
  zh: 需要 {agent} 的结果，但它没有完成：{reason}
quotes_only:
  en: This file holds only the quotations that it shows.
  zh: 本文件只包含所显示的引文。
every_review:
  en: This file holds every review analysed, with personal details masked.
  zh: 本文件包含全部被分析的评论，个人信息已打码。
