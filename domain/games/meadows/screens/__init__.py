"""What the player is shown."""
