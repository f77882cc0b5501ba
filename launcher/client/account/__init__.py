"""Who the player is on a server: a guest, an account or single sign-on."""
