"""Signing in at a server's OpenID Connect provider. Imported only when that happens."""
