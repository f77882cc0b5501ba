"""Codes, links, and finding a host on the local network."""
