"""Records, settings and the pure rules about them."""
