"""The steps of scripts/build_model.py."""
