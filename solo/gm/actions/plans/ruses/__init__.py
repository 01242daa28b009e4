"""Plans that are aimed at creatures and people."""
