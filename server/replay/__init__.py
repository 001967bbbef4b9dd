"""Looking into a match's past."""
