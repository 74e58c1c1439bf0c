# `output`: "schema" if the server enforces a JSON Schema, "object" if only valid JSON, else "text".
# `context`: the most tokens of findings to send. `profile`: pydantic-ai's provider, for its quirks.
openai: {address: "https://api.openai.com/v1", output: schema, context: 4000, profile: openai, needs_key: true}
deepseek:
  {address: "https://api.deepseek.com", output: object, context: 4000, profile: deepseek, needs_key: true,
   extra: {thinking: {type: disabled}}}
# Some of Qwen's thinking models answer only as a stream. Mainland keys do not work abroad.
qwen: &qwen
  {address: "https://dashscope.aliyuncs.com/compatible-mode/v1", output: object, context: 4000, profile: alibaba,
   needs_key: true, stream: true}
qwen-intl: {<<: *qwen, address: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1"}
# Ollama silently cuts its context at 4,000 tokens, instructions and reply included.
ollama: {address: "http://127.0.0.1:11434/v1", output: schema, context: 1200, profile: ollama, timeout: 180}
llama.cpp: {address: "http://127.0.0.1:8080/v1", output: schema, context: 1200, profile: openai, timeout: 180}
compatible: {output: text, context: 2500, profile: openai}
