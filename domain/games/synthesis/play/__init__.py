"""The rules of a run: what the hero does, and what is done to them."""
