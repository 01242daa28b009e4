"""Answers that depend on the words of the question, and so cannot be written beforehand."""
