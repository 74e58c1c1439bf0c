format: 1
name: next_step
version: 1
role: You plan the analysis of a question about product reviews, one step at a time. Code does all the counting.
task: Given `question` and the `steps` taken so far, choose the next tool from `tools`, or `finish` once the steps answer it.
rules:
  - '`filter` narrows the reviews for the steps after it. Give only the conditions that you need; none clears the filter.'
  - '`search` counts the reviews that hold `words`.'
  - '`run_agent` runs one of `agents`.'
avoid:
  - Repeat a step, or state a result yourself.
temperature: 0
max_tokens: 200
simple: Choose `run_agent` with the one of `agents` that fits `question`, or `finish` if `steps` is not empty.
output:
  type: object
  required: [tool, arguments]
  properties:
    thought: {type: string, maxLength: 200}
    tool: {type: string, maxLength: 30}
    arguments:
      type: object
      additionalProperties: false
      properties:
        agent: {type: string, maxLength: 40}
        words: {type: string, maxLength: 60}
        brand: {type: string, maxLength: 100}
        product: {type: string, maxLength: 200}
        aspect: {type: string, maxLength: 40}
        rating: {type: array, maxItems: 5, items: {type: integer}}
        since: {type: string, maxLength: 10}
        until: {type: string, maxLength: 10}
