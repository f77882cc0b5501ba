"""Read, check, pack, unpack and cache game packages."""
