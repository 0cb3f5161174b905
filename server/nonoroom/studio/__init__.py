"""Batches, drafts and scheduling for the admin, and the puzzles that players make."""
