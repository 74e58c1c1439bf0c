"""Controls in ipywidgets. Each click is a library call; there is no analysis here."""
