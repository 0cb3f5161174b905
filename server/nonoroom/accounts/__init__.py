"""What spans all that is kept about a player: its export and its deletion."""
