"""Taking a line as one of the options that a plot holds open, in its own words or the player's."""
