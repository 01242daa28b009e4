"""Building a site from its plan, whether that was rolled or written."""
