"""Starting a server: its settings, log, backups and worker processes."""
