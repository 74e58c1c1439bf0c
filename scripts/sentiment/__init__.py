"""The steps of scripts/build_sentiment.py."""
