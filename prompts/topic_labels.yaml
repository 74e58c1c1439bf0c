format: 1
name: topic_labels
version: 1
role: You name the topics of a topic model of shop reviews.
task: Give each list of words in `topics` a label of two to four words in `language`, in the same order.
rules:
  - A label names the subject, and uses at least one of the topic's own words.
avoid:
  - Use numbers, or judge the product.
temperature: 0.1
max_tokens: 400
simple: Give one short label for each list of words in `topics`.
output:
  type: object
  required: [labels]
  properties:
    labels: {type: array, maxItems: 50, items: {type: string, maxLength: 40}}
