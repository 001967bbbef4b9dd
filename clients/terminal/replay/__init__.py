"""The replay viewer and the inspector."""
