"""What the GM does in a campaign and not in a delve: days, roads, people and the villain."""
