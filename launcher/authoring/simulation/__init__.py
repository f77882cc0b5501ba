"""Playing a game many times over to find its faults."""
