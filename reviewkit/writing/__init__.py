"""From facts to words: the composer, the fact check and the copy rules."""
