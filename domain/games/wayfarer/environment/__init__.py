"""Nebulae, ion storms, belts and flares."""
