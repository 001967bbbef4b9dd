"""Hulls, gear and the yard."""
