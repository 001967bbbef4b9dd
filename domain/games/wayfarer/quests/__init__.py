"""Contracts, and the scripts of written quests and encounters."""
