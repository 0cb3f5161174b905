"""The calendar, publishing, attempts and leaderboards."""
