"""Logic that speaks the original Cavoke's commands: executables and HTTP services."""
