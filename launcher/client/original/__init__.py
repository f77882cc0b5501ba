"""Makes an original Cavoke server look like ours, and steps around its faults."""
