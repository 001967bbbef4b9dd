"""The game as tools for an agent."""
