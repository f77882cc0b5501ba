"""The confined processes in which a package's logic runs."""
