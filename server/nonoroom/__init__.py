"""Nonoroom, a multiplayer nonogram server."""
