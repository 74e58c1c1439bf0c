format: 1
name: harm_verdict
version: 1
role: You judge whether a shop review reports harm.
task: Read the `review` and the cases `for` and `against`, and say whether it reports harm from this product.
rules:
  - Harm is an injury, an illness, a foreign object, or fire, smoke or sparks.
  - Go by the review where a case differs from it.
avoid:
  - Count a figure of speech, a fear or another product.
temperature: 0
max_tokens: 60
simple: Does the `review` report harm from this product?
output:
  type: object
  required: [harm]
  properties:
    harm: {type: boolean}
