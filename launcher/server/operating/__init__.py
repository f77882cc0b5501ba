"""Running a server: its start, settings, log, vitals and backups."""
