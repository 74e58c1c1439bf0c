"""How results look: charts, HTML, Markdown and spreadsheets."""
