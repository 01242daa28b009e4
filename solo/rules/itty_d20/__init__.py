"""itty-d20. Each module follows some of the book's headings."""

from solo.rules.itty_d20.book import IttyD20
from solo.rules.itty_d20.sheet import IttySheet

__all__ = ["IttyD20", "IttySheet"]
