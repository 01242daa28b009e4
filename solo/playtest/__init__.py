"""Bots that play whole games, and what their games add up to."""
