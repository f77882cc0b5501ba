"""A game's how-to-play text."""

from collections.abc import Iterable

from launcher.client.api.routes import Api


def read_how_to_play(api: Api, game_id: str, languages: Iterable[str]) -> str:
    """As Markdown, in the first of the languages that the game has. Empty if it has no such text.

    Also for a guest of a hosted room. Blocks, and raises `ClientError`.
    """
    game = api.get_game(game_id)
    return game.how_to_play_in(game.translation(languages))
