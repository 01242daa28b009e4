"""Calling on spells, talents and finds."""
