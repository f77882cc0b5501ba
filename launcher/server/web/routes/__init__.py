"""The routes, a file for each subject."""

from launcher.server.web.routes import (
    friends,
    games,
    identity,
    publishing,
    records,
    rooms,
    sessions,
)

# Routes are tried in order, so those that clients poll come first.
ROUTERS = [each.router for each in (sessions, rooms, games, identity, records, friends, publishing)]
