"""A server's routes, downloads and live feed."""
