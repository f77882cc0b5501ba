"""Confine a child process: files, network, memory and time."""
