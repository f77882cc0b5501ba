from tests.games.playing import arrive, bundled_server  # noqa: F401
from tests.support.driven_table import driven_tables  # noqa: F401
