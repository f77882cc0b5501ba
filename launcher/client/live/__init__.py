"""The ways in which a `Feed` reaches its server."""
