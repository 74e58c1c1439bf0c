"""From files to `Reviews`."""
