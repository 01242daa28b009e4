"""Places, things and people, and their generators."""
