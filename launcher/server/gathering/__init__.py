"""Getting people to a table: rooms, seats, rematches and quick match."""
