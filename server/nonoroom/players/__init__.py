"""Identity and devices."""
