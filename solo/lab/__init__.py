"""The designer's tools: what a table holds, what is wrong with it, and what it does to a hero."""
