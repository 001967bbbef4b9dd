"""Fights, round by round."""
