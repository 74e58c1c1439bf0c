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
setting:
  en: The model's server refused some settings, which are now left out. Run it again. The figures are unaffected.
  zh: 模型服务不接受部分参数，现已去掉，请重新运行。统计结果不受影响。
filtered:
  en: The provider's content filter refused one request. Other requests go on. The figures are unaffected.
  zh: 模型服务的内容审核拒绝了一次请求，其他请求照常进行。统计结果不受影响。
region:
  en: The provider does not serve your country or region. Choose another provider. The figures are unaffected.
  zh: 模型服务不向你所在的国家或地区开放，请换一家服务商。统计结果不受影响。
forbidden:
  en: The server denied access. It may not serve your region or network, or the account may not use this model. The figures are unaffected.
  zh: 服务端拒绝访问，可能不向你所在的地区或网络开放，或账户无权使用这个模型。统计结果不受影响。
not_a_model:
  en: The address answered with a web page or something else that is not a model's reply. Check base_url, which usually ends in /v1, and whether the network wants a login. The figures are unaffected.
  zh: 这个地址返回的是网页或其他内容，不是模型的回复。请检查 base_url（通常以 /v1 结尾），以及网络是否需要登录。统计结果不受影响。
empty:
  en: The model's server answered, but with no reply in it. Try again shortly. The figures are unaffected.
  zh: 模型服务有响应，但其中没有回复，请稍后再试。统计结果不受影响。
proxy:
  en: The proxy could not be used. Check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY, which take http://, https:// or socks5:// addresses. The figures are unaffected.
  zh: 无法使用代理，请检查 HTTPS_PROXY、HTTP_PROXY 和 ALL_PROXY，地址须以 http://、https:// 或 socks5:// 开头。统计结果不受影响。
server:
  en: The model's server reported an error of its own. The figures are unaffected.
  zh: 模型服务出现内部错误。统计结果不受影响。
unreachable:
  en: The model's server could not be reached. Check that it is running, base_url and any proxy. The figures are unaffected.
  zh: 无法连接模型服务，请确认它已启动并检查 base_url 和代理。统计结果不受影响。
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
bad_address:
  en: base_url= has to start with http:// or https://, name a host with no spaces and a port up to 65535, and usually ends in /v1.
  zh: base_url 须以 http:// 或 https:// 开头，主机名不含空格，端口不超过 65535，通常以 /v1 结尾。
bad_key:
  en: The key holds characters that no key has. Copy it again.
  zh: 密钥含有不该出现的字符，请重新复制。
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
by_stand_in:
  en: Built-in wording, and only such lines of the language model's as passed the checks, if any did.
  zh: 采用内置措辞；语言模型的句子只有通过核查才会保留。
refused:
  en: "{count:# line} failed the checks; the table “rejected” gives the reasons."
  zh: "{count} 句未通过核查，原因见 rejected 表。"
