"""Deciding, explaining and rating puzzles from their clues alone."""
