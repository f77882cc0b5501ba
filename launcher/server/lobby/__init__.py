"""What happens between games: rooms, seats, quick match, rematches and accounts."""
