"""The player's record in one game on one server, as RecordFigures.qml shows it."""

from launcher.client.servers.connection import Connection
from launcher.protocol.users import UserGameStatistics
from launcher.windowing.view_model import Entry

NO_RECORD: Entry = {"played": 0, "winRate": 0.0, "seconds": 0, "rated": False, "rating": 0}


def record_entry(record: UserGameStatistics, connection: Connection) -> Entry:
    return {
        "played": record.games_played,
        # An original server counts everyone as a winner.
        "winRate": -1.0 if connection.is_original else record.win_rate,
        "seconds": record.time_played_sec,
        "rated": record.rated_games > 0,
        "rating": record.rating,
    }
