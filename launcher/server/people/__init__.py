"""Who someone is: users, accounts, tokens, single sign-on and bans."""
