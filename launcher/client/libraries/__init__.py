"""Libraries of games: adding and searching them, and getting and updating games."""
