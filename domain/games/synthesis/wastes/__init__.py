"""The Catalytic Wastes: their ground, and what is placed on it."""
