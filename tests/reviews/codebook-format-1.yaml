format: 1
points:
- id: c1
  name: Zipper
  polarity: negative
  found_as: zipper broke
  share: 0.5
  fixed: 2026-03-01
  examples:
  - The zipper broke
  - Zipper split open on day two
  - The zipper is broken already
- id: c2
  name: zip sticks
  polarity: negative
  found_as: zip sticks
  share: 0.1
  into: c1
  examples:
  - The zip sticks
- id: c3
  name: chemical smell
  polarity: negative
  found_as: chemical smell
  share: 0.2
  dropped: true
  examples:
  - It smells of chemicals
  - Strong chemical smell
  - The smell is awful inside
- id: c4
  name: Not waterproof
  polarity: negative
  added_as: Not waterproof
  examples:
  - It leaks in the rain
  - Rain leaks through the roof
  - Water leaked in at night
answers:
- key: bc6ded946fe84418
  text: 'The zipper broke. #0'
  lacks: [c1, c2]
- key: 35b7daa34b742802
  text: 'Rain leaks through the roof. #31'
  makes: [c4]
  harm: none
  polarity: negative
