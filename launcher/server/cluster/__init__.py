"""The other processes on one database, and who is connected through each."""
