"""The rules core: one `Ruleset` protocol, the values it trades in, and a package for each book."""
