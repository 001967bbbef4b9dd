"""Scripted captains, for simulations."""
