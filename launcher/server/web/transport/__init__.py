"""Ports and connections. Only this folder touches uvicorn's and websockets' insides."""
