"""Pure text processing: words, clauses, polarity, aspects and topics."""
