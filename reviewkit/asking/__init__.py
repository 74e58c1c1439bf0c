"""From a question in plain words to one typed query, and from that to its answer."""
