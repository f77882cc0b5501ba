"""Requests to one server."""
