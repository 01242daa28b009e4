"""Solo: a procedural text adventure for one player, with the terminal as game master."""

__version__ = "0.1.0"
