# Every provider is reached at its OpenAI-compatible address.
# output:  "schema" if the server enforces a JSON Schema, "object" if only valid JSON, else "text"
# context: the most tokens of findings to send
# profile: pydantic-ai's provider, which knows each model's quirks; or `family`, the vendor of its models
# extra:   fields that turn thinking off, where the profile does not
# thinks:  thinking cannot be relied on to be off, so replies get room for it; `effort` keeps it short
# refuses: settings never to send
# errors:  words in a 400 or 429, and the fault that they mean here
openai:
  address: https://api.openai.com/v1
  profile: openai
  output: schema
  context: 4000
  needs_key: true
  cap: max_completion_tokens
azure:
  hosts: [.openai.azure.com, .cognitiveservices.azure.com, .services.ai.azure.com]
  profile: azure
  output: object  # older API versions know no schemas
  context: 4000
  cap: max_completion_tokens
  key_header: api-key
  thinks: true  # a deployment's name need not say which model it is
anthropic:
  address: https://api.anthropic.com/v1
  family: anthropic
  output: text
  context: 4000
  needs_key: true
  thinks: true
  effort: null  # this address ignores it
  errors: {credit balance is too low: balance}
gemini:
  address: https://generativelanguage.googleapis.com/v1beta/openai
  family: google
  output: object
  context: 4000
  needs_key: true
  thinks: true
  effort: low  # the least that every thinking Gemini accepts
  errors: {valid API key: key, API key not valid: key, location is not supported: region}
deepseek:
  address: https://api.deepseek.com
  profile: deepseek
  output: object
  context: 4000
  needs_key: true
  effort: null
  extra: {thinking: {type: disabled}}
  errors: {Content Exists Risk: filtered}
# Mainland keys do not work abroad, so three vendors have two entries.
qwen: &qwen
  address: https://dashscope.aliyuncs.com/compatible-mode/v1
  profile: alibaba
  output: object
  context: 4000
  needs_key: true
  stream: true  # some of its models answer in no other way
  extra: {enable_thinking: false}
  thinking_cap: thinking_budget  # max_tokens bounds only the answer
  errors: {insufficient_quota: rate_limit}
qwen-intl: {<<: *qwen, address: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1"}
moonshot: &moonshot
  address: https://api.moonshot.cn/v1
  profile: moonshotai
  output: object
  context: 4000
  needs_key: true
  refuses: [temperature]
moonshot-intl: {<<: *moonshot, address: "https://api.moonshot.ai/v1"}
zhipu: &zhipu
  address: https://open.bigmodel.cn/api/paas/v4
  profile: zai
  output: object
  context: 4000
  needs_key: true
zhipu-intl: {<<: *zhipu, address: "https://api.z.ai/api/paas/v4"}
ollama:
  address: http://127.0.0.1:11434/v1
  profile: ollama
  output: schema
  context: 1200  # it silently cuts its context at 4,000 tokens, instructions and reply included
  timeout: 180
  effort: null
  extra: {reasoning_effort: none}
llama.cpp:
  address: http://127.0.0.1:8080/v1
  output: schema
  context: 1200
  timeout: 180
  extra: {chat_template_kwargs: {enable_thinking: false}}
compatible:
  output: text
  context: 2500
