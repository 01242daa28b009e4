"""Rolling what only a campaign has: the town, the places of the region, and all that comes with a goal."""
