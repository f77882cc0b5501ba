"""A server as Python calls, and starting the local one."""
