"""The game master: state and intent in, state and events out. No input, output or prose."""
