format: 1
name: labels
version: 1
role: You label shop reviews with a codebook.
task: For every review in `reviews`, give its `id` and each of the `points` that it makes, by the point's id. Points that start with c are complaints, and those with p are praise.
rules:
  - "`quote` is the few words of that review that make the point, copied exactly."
  - A review may make several points, or none.
  - Give `harm` only if the product hurt someone, made them ill, held a foreign object, or burned, smoked or sparked.
avoid:
  - Label what is said of another product, or what the buyer only feared or heard.
temperature: 0
max_tokens: 1400
simple: For each review give its id, and the ids of the points that it makes, each with a short exact quote.
output:
  type: object
  required: [reviews]
  properties:
    reviews:
      type: array
      maxItems: 40
      items:
        type: object
        required: [id, points]
        properties:
          id: {type: integer}
          points:
            type: array
            maxItems: 8
            items:
              type: object
              required: [point, quote]
              properties:
                point: {type: string, maxLength: 80}
                quote: {type: string}
          harm:
            type: [object, "null"]
            required: [kind, quote]
            properties:
              kind: {enum: [fire, injury, illness, foreign_object]}
              quote: {type: string}
