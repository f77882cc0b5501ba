"""Tokens, passwords, single sign-on and bans."""
