"""What a launcher keeps on this computer."""
