"""Worker processes for heavy work, with deadlines and progress."""
