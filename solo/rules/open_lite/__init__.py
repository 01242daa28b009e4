"""Open Lite RPG. Each module follows some of the book's headings."""

from solo.rules.open_lite.book import OpenLite
from solo.rules.open_lite.sheet import OpenLiteSheet

__all__ = ["OpenLite", "OpenLiteSheet"]
