"""The serpent at the end of a run, and its arena."""
