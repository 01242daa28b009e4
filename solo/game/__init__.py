"""One running game: a line in, a saved reply out. Every front end and bot goes through it."""

from solo.game.game import Game
from solo.game.reply import Reply

__all__ = ["Game", "Reply"]
