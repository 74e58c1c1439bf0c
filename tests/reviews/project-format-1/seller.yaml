format: 1
facts:
  Dome:
  - Sleeps two
remedies:
- a refund
