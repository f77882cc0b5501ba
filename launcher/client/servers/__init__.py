"""Connections to servers, this computer's own server, and hosting."""
