format: 1
name: codebook
version: 1
role: You draft the codebook for a content analysis of shop reviews.
task: From the groups in `found` and the loose clauses in `others`, list the distinct specific complaints and praise, the commonest first, named in `language`.
rules:
  - A name says what is wrong or right, in two to six words, such as "door button is stiff".
  - Join groups that say the same, split one that mixes two things, and add what only `others` say.
  - Give at most `most` points, and more complaints than praise.
avoid:
  - List a bare verdict or a mere subject, such as "bad" or "quality".
  - Name anything that the quotations do not say.
temperature: 0.1
max_tokens: 1400
simple: List the specific complaints and praise in the data, each with a short name.
output:
  type: object
  required: [complaints, praise]
  properties:
    complaints: {type: array, maxItems: 60, items: {type: string, maxLength: 80}}
    praise: {type: array, maxItems: 60, items: {type: string, maxLength: 80}}
