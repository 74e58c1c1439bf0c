found:
  en: "{count:# problem} found. This is a pre-check, not legal advice."
  zh: 发现 {count} 处问题。这只是预检，不构成法律意见。
none:
  en: The rules found nothing. This is a pre-check, not legal advice.
  zh: 规则未发现问题。这只是预检，不构成法律意见。
length:
  en: Its size is {size}, and the limit is {limit}.
  zh: 长度为 {size}，限制为 {limit}。
length_fix:
  en: Bring it within the limit.
  zh: 请调整到限制以内。
citation:
  en: It cites no finding that exists.
  zh: 没有引用任何存在的发现。
citation_fix:
  en: Cite a finding.
  zh: 请引用发现。
number:
  en: "“{found}” matches no figure in the evidence for that subject."
  zh: "“{found}”与该事项的证据数字不符。"
number_fix:
  en: Use a counted figure, or give it in facts=.
  zh: 请使用统计得到的数字，或在 facts= 中提供。
quotation:
  en: "{found} is in no review."
  zh: "{found} 不在任何评论中。"
quotation_fix:
  en: Quote a review exactly, or drop the quotation marks.
  zh: 请逐字引用，或去掉引号。
product_fact:
  en: "“{found}” is a product fact that the seller did not supply."
  zh: "“{found}”属于商品事实，但商家没有提供。"
product_fact_fix:
  en: Give it in facts= if it is true.
  zh: 如属实，请在 facts= 中提供。
unsupported:
  en: "“{found}” is in neither the evidence nor the seller's facts."
  zh: "“{found}”既不在证据中，也不在商家提供的事实中。"
unsupported_fix:
  en: Remove it, or give it in facts=.
  zh: 请删除，或在 facts= 中提供。
other_subject:
  en: It speaks of something that its evidence is not about.
  zh: 所说的内容与引用的证据无关。
other_subject_fix:
  en: Keep to the subject of the evidence.
  zh: 请只写证据涉及的内容。
direction:
  en: It says the opposite of its evidence.
  zh: 与引用的证据方向相反。
direction_fix:
  en: Follow the finding.
  zh: 请与发现保持一致。
cause:
  en: "“{found}” claims a cause, and reviews show only associations."
  zh: "“{found}”断言了因果，而评论只能说明相关。"
cause_fix:
  en: Say “associated with”.
  zh: 请改为“相关”。
link:
  en: It holds a link, an address or markup.
  zh: 含有链接、地址或标记。
link_fix:
  en: Remove it.
  zh: 请删除。
remedy:
  en: "“{found}” offers something that is not among the seller's remedies."
  zh: "“{found}”不在商家提供的补偿方式之内。"
remedy_fix:
  en: Give it in remedies= if you offer it.
  zh: 如确实提供，请写入 remedies=。
remedy_blank:
  en: With no remedies given, it has to leave the marked blank.
  zh: 没有提供补偿方式时，必须留出标记的空位。
remedy_blank_fix:
  en: Leave the blank.
  zh: 请保留空位。
promise:
  en: "“{found}” promises or explains something that the seller did not state."
  zh: "“{found}”是商家没有给出的承诺或解释。"
promise_fix:
  en: Remove it, or give it in facts=.
  zh: 请删除，或在 facts= 中提供。
not_praised:
  en: It rests on a complaint.
  zh: 依据的是一条抱怨。
not_praised_fix:
  en: Praise only what buyers favour.
  zh: 只宣传买家认可的方面。
sample:
  en: A figure has to come with its sample and period.
  zh: 数据必须注明样本量和时间范围。
sample_fix:
  en: Add them.
  zh: 请补充。
language:
  en: It is empty or in the wrong language.
  zh: 内容为空或语言不对。
language_fix:
  en: Write it in the language asked for.
  zh: 请使用指定的语言。
contradicted:
  en: The reviews mostly say otherwise.
  zh: 评论里多数说法与此相反。
contradicted_fix:
  en: Remove the claim, or fix the product first.
  zh: 请删除这句，或先改进商品。
