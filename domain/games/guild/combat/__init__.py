"""A battle: ticks and whole numbers, with no dice. The same orders always end the same way."""
