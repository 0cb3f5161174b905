"""The list of shipped puzzles, and the tools that rebuild and review them. See docs/bank.md."""
