"""The named ways in which a person makes progress on one line."""
