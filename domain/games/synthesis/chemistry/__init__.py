"""Substances and reactions. Elements are counted atom by atom, so water is 2H + O."""
