"""Live rooms: order, commit, broadcast and presence."""
