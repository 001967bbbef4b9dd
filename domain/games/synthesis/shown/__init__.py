"""What a player is shown: the picture, the panel and its pages."""
