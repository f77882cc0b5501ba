"""Options for a server that takes thousands of players from this machine."""

ROOMY = {
    "unlimited_addresses": "127.0.0.0/8",
    # Out of reach but not off, so the server still pays for counting.
    "messages_per_second": 10**6,
}
