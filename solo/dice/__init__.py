"""Dice notation, and the sources of chance that every rule is handed."""

from solo.dice.notation import Formula, parse_formula
from solo.dice.sources import GM, Dice, FacesNeeded, RealDice, SeededDice

__all__ = ["GM", "Dice", "FacesNeeded", "Formula", "RealDice", "SeededDice", "parse_formula"]
