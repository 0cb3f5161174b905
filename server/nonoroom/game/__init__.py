"""The rules: a move applied to a game gives its effects. Pure."""
