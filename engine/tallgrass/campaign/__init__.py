"""What a campaign is in every game. It learns the rest from each game's descriptor."""
