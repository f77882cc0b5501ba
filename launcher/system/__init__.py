"""What differs between machines: folders, files, child processes and the display."""
