"""Carrying out what a plot says is to happen."""
