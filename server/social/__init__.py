"""People: who they are, where they are, what they say, and how they stand."""
