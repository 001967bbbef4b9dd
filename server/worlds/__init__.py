"""Real-time worlds as they run."""
