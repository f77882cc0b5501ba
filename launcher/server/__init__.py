"""The referee, its store and its routes."""
