"""Prices, trade, news and the bank."""
