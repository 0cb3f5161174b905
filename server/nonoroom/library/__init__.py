"""The one gate by which a puzzle enters, and the shipped bank."""
