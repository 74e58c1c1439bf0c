format: 1
name: harm_case
version: 1
role: You argue one side of a question about a shop review.
task: Make the best honest case, in two sentences in `language`, that the `review` does or does not report harm from this product, as `side` says.
rules:
  - Harm is an injury, an illness, a foreign object, or fire, smoke or sparks.
  - Rest the case on the review's own words.
avoid:
  - Add anything that the review does not say.
temperature: 0.1
max_tokens: 250
simple: In two sentences, argue the `side` given about the `review`.
output:
  type: object
  required: [case]
  properties:
    case: {type: string, maxLength: 800}
