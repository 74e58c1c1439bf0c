key:
  en: The model's provider refused the key. Check REVIEWKIT_API_KEY. The figures are unaffected.
  zh: 模型服务拒绝了密钥，请检查 REVIEWKIT_API_KEY。统计结果不受影响。
balance:
  en: The model account has no balance left. Top it up. The figures are unaffected.
  zh: 模型账户余额不足，请充值。统计结果不受影响。
unknown_model:
  en: The server knows no such model or address. Check the name and base_url. The figures are unaffected.
  zh: 服务端没有这个模型或地址，请检查模型名和 base_url。统计结果不受影响。
rate_limit:
  en: The model's provider is limiting the rate of requests. Try again shortly. The figures are unaffected.
  zh: 模型服务正在限流，请稍后再试。统计结果不受影响。
rejected:
  en: The model's server rejected the request. Check provider= and the model's name. The figures are unaffected.
  zh: 模型服务拒绝了请求，请检查 provider 和模型名。统计结果不受影响。
server:
  en: The model's server reported an error of its own. The figures are unaffected.
  zh: 模型服务出现内部错误。统计结果不受影响。
unreachable:
  en: The model's server could not be reached. Check that it is running, and base_url. The figures are unaffected.
  zh: 无法连接模型服务，请确认它已启动并检查 base_url。统计结果不受影响。
timeout:
  en: The model timed out. Raise timeout= in rk.use_model if it is merely slow. The figures are unaffected.
  zh: 模型响应超时，如只是较慢，可调大 rk.use_model 的 timeout。统计结果不受影响。
dropped:
  en: The connection to the model broke off. The figures are unaffected.
  zh: 与模型的连接中断。统计结果不受影响。
budget:
  en: The run's model budget is spent, so the built-in wording is used. The figures are unaffected.
  zh: 本次运行的模型预算已用完，改用内置措辞。统计结果不受影响。
invalid:
  en: The model gave no valid reply, so the built-in wording is used. The figures are unaffected.
  zh: 模型没有给出有效回复，改用内置措辞。统计结果不受影响。
declined:
  en: The model found the evidence not enough to write from, so the built-in wording is used.
  zh: 模型认为证据不足，改用内置措辞。
by_composer:
  en: Worded by the built-in composer.
  zh: 由内置模板撰写。
by_model:
  en: Worded by the language model and checked by code.
  zh: 由语言模型撰写，并经程序核查。
by_retry:
  en: Worded by the language model after a retry, and checked by code.
  zh: 由语言模型重试后撰写，并经程序核查。
by_simple:
  en: Worded by the language model from the simpler prompt, and checked by code.
  zh: 由语言模型按简化提示词撰写，并经程序核查。
by_team:
  en: Worded by a team of model writers and checked by code.
  zh: 由多个模型分节撰写，并经程序核查。
refused:
  en: "{count:# line} failed the checks; the table “rejected” gives the reasons."
  zh: "{count} 句未通过核查，原因见 rejected 表。"
