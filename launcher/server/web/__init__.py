"""The server over HTTP and WebSocket. Routes only translate."""
