format: 1
exports:
- file: exports/week-5.csv
  turn: 1
  added: 2027-01-04
  options:
    text: q1
    date: day
    dayfirst: true
  headers:
  - q1
  - stars
  - day
  - product
- file: exports/week-6.csv
  turn: 2
  added: 2027-01-04
  options:
    text: q1
    date: day
    dayfirst: true
  headers:
  - q1
  - stars
  - day
  - product
