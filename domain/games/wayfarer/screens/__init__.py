"""The view as scenes."""
