"""`cavoke library build`: games as a folder of static files."""
