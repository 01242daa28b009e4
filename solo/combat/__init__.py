"""The one fight driver. Play, simulation and exact odds all step it, one action at a time."""
