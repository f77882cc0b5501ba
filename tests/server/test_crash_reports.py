"""What is taken out of a crash, and how many are kept."""

import asyncio
from contextlib import closing

import pytest

from launcher.server.model.user_records import SubmissionRecord, UserRecord
from launcher.server.play.anonymous import Names, words_of
from launcher.server.store.crashes import MOST_OF_ONE_FAULT, MOST_OF_ONE_GAME, CrashKey, CrashStore
from launcher.server.store.database import Database
from launcher.server.store.submissions import SubmissionStore
from launcher.server.store.users import UserStore


@pytest.mark.parametrize(
    ("name", "move", "without"),
    [
        ("Ann", "ann, ANN_1 and Annex", "X, X_1 and Annex"),
        ("Ann Lee", "Ann Lee or Lee", "X or X"),
        ("Zoë", "Zoe\u0308!", "X!"),
        ("Zoë", r'{"Zo\u00eb":["hi\nzo\u00eb"]}', r'{"X": ["hi\nX"]}'),
        ("Zoë", r'["[\"Zo\\u00eb\"]"]', r'["[\"X\"]"]'),
        ("明", "给明的牌", "给X的牌"),
        ("Иван", "ход ИВАНА", "ход XА"),
        ("(a|b).*", "x(a|b).*y ab", "xXy ab"),
        ("Ann", '{"a":1.0,  "b":"e\u0301"}', '{"a":1.0,  "b":"e\u0301"}'),
        ("4", "4", "4"),
    ],
)
def test_a_name_goes_however_it_is_spelled_and_all_else_stays(name, move, without):
    assert Names(dict.fromkeys(words_of(name), "X")).removed(move) == without


def test_crashes_are_bounded_and_go_with_their_authors_account(new_database, tmp_path):
    async def story(database):
        users, sent, crashes = UserStore(database), SubmissionStore(database), CrashStore(database)
        await users.add(author := UserRecord(display_name="Author"))
        draft = SubmissionRecord(game_id="game", user_id=author.id)
        await sent.approve(await sent.add(draft, lambda *_: []), "hash", "1", lambda _: None)

        async def kept_after(keys, package_hash="hash"):
            for fault, session in keys:
                await crashes.add(CrashKey("game", fault, session), package_hash, session)
            return [record for record, _ in await crashes.of_game("game", author.id)]

        numbers = [str(number) for number in range(MOST_OF_ONE_GAME + 1)]
        assert await kept_after([("a", "1")], "the operator's own copy") == []
        first = await kept_after(("a", number) for number in ["0", *numbers[:9]])
        assert sorted(first) == numbers[:MOST_OF_ONE_FAULT]
        assert sorted(await kept_after(zip(numbers, numbers, strict=True))) == sorted(numbers[1:])
        await users.erase((await users.by_ids([author.id]))[0], set())
        assert await kept_after([("b", "1")]) == []

    async def opened():
        with closing(Database(new_database() or tmp_path / "cavoke.sqlite3")) as database:
            await story(database)

    asyncio.run(opened())
