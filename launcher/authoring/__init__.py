"""Tools for authors and testers: new, check, pack, simulate and the studio."""
