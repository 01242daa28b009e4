"""The front ends: a prompt_toolkit terminal, plain text, and JSON lines."""
