"""Real-time worlds: what the client knows of one, how it is drawn, and how it is steered."""
