"""What the players may know, and their link."""
