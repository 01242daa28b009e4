"""Typed words to intents, and events to prose."""
