"""Saved games in TinyDB."""

from solo.storage.folder import SaveFolder, SlotListing
from solo.storage.slot import FORMAT, SaveFailed, Slot, Summary

__all__ = ["FORMAT", "SaveFailed", "SaveFolder", "Slot", "SlotListing", "Summary"]
