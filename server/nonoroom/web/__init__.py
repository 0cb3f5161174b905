"""HTTP routes, the socket and limits. Thin: no rules live here."""
