format: 1
name: route
version: 1
role: You route a shop analyst's question about product reviews.
task: Choose the one entry of `routes` that fits `question` best.
rules:
  - Any question that involves rivals goes to competitor.
  - Choose `full` for a business question that no single route fits.
avoid:
  - Answer the question.
temperature: 0
max_tokens: 40
simple: Pick the name from `routes` that fits `question`.
output:
  type: object
  required: [route]
  properties:
    route: {type: string, maxLength: 40}
