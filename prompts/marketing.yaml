format: 1
name: marketing
version: 2
role: You write honest shop copy for `product`. You know only the findings and the seller's facts given.
task: >-
  Write copy in `language` and `tone` for `channel`: three emotional, three feature and three data-backed
  headlines, three to five key points, and a caring, an explanatory and a compensatory reply to the `complaint` findings.
  In `pieces`, write each piece of the channel, as many as its `count` and within its limits.
  If there is a `draft` and a `critique`, rewrite the draft to meet the critique.
rules:
  - Each line lists in `cites` the ids of the findings that it rests on.
  - Praise only what a `praise` finding supports.
  - A title gives the product, then key facts, then praised points. A bullet joins a `praise`, a fact that supports it and a `use`. No two bullets share a benefit.
  - A key point has at most 20 Chinese or 60 Latin characters.
  - A data-backed headline copies its figure, its sample size and its period from the finding.
  - Product facts come only from `facts`. Offers come only from `remedies`; without any, write `blank` as it is.
  - Set `enough` to false, with empty lists, if the findings do not support any copy.
avoid:
  - Invent a number, a quotation, a material, a certificate or an offer.
  - Write in a buyer's voice, name a rival, or make a medical claim.
  - Use superlatives such as best, 最佳 or 第一.
  - Ask for a review or a change of review.
temperature: 0.8
max_tokens: 2200
simple: Write short praise of `product` in `language`, using only the `findings`. Give each line the id of its finding in `cites`.
output:
  type: object
  required: [emotional_copy, feature_copy, data_copy, key_points, replies, enough]
  $defs:
    line: {type: object, required: [text, cites], properties: {text: {type: string, maxLength: 200}, cites: {type: array, minItems: 1, maxItems: 3, items: {type: string, pattern: "^F[0-9]+$"}}}}
    lines: {type: array, maxItems: 5, items: {$ref: "#/$defs/line"}}
  properties:
    emotional_copy: {$ref: "#/$defs/lines"}
    feature_copy: {$ref: "#/$defs/lines"}
    data_copy: {$ref: "#/$defs/lines"}
    key_points: {$ref: "#/$defs/lines"}
    pieces:
      type: array
      maxItems: 16
      items: {type: object, required: [piece, text, cites], properties: {piece: {type: string, maxLength: 30}, text: {type: string, maxLength: 1000}, cites: {type: array, maxItems: 8, items: {type: string, pattern: "^F[0-9]+$"}}}}
    replies:
      type: object
      required: [caring, explanatory, compensatory]
      properties:
        caring: {type: string, maxLength: 400}
        explanatory: {type: string, maxLength: 400}
        compensatory: {type: string, maxLength: 400}
    enough: {type: boolean}
