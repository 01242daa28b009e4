"""What the plots let the hero choose: options that stay open, and the answers to an incident."""
