"""The chances of a fight, from running the real driver."""
