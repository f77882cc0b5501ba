"""Live rooms and running games: the referee, timers and views."""
