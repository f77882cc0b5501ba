"""What is taken out of a crash, and how many are kept."""

import asyncio
from contextlib import closing

import pytest

from launcher.server.model.user_records import SubmissionRecord, UserRecord
from launcher.server.play.anonymous import Anonymizer, Vocabulary
from launcher.server.store.crashes import MOST_OF_ONE_FAULT, MOST_OF_ONE_GAME, CrashKey, CrashStore
from launcher.server.store.database import Database
from launcher.server.store.submissions import SubmissionStore
from launcher.server.store.users import UserStore

CODE = """
# Ask Mark about this.
if move == "pass" or re.match(r"\\bbid (\\d+)", move): raise IllegalMove("You must go home now")
cavoke.sendMove(JSON.stringify({nick: field.text, mode: 'Best of three'}))
"""


@pytest.mark.parametrize(
    "move", ["pass", "bid 250", "e7e8q", "3,4 10,12", '{"nick":1.50,  "mode":"Best of three"}']
)
def test_the_games_own_words_and_notation_stay_exactly(move):
    assert Anonymizer(Vocabulary(CODE)).cleaned(move) == move


@pytest.mark.parametrize(
    ("move", "cleaned"),
    [
        ("bid 3 Ann, ANN_1 and Al", "bid 3 Xxx, XXX_1 xxy Xz"),
        ("Mark must go home", "Xxxx xxxy xz xxxa"),
        ("Pass", "Xxxx"),
        ("Zoe\u0308!", "Xxxé!"),
        (r'{"Zo\u00eb":["hi\nzo\u00eb"],"nick":"nick"}', r'{"Xxé": ["xy\nxxé"], "nick": "xxxz"}'),
        (r'["[\"Zo\\u00eb\"]"]', r'["[\"Xxé\"]"]'),
        ("明 🦊 Иван", "é è Éééê"),
        ("+1 (555) 010-99-87", "+1 (111) 111-11-11"),
        ("ann@host.example", "xxx@xxxy.xxxxxxz"),
        ("3f9a0c7d1e", "1x1x1x1x1x"),
    ],
)
def test_whatever_else_was_typed_keeps_only_its_shape(move, cleaned):
    assert Anonymizer(Vocabulary(CODE)).cleaned(move) == cleaned


def test_what_the_game_showed_stays_unless_it_came_from_a_player():
    anonymizer = Anonymizer(Vocabulary(CODE))
    assert anonymizer.cleaned({"nick": "Zoë Quill"}) == {"nick": "Xxé Xxxxy"}
    move = "10♠ wild ZOË zoequill Qui Quill2 tame"
    anonymizer.allow(move, [r'{"hand": ["10\u2660"]}', "wild", "ZOË zoequill Qui Quill2"])
    assert anonymizer.cleaned(move) == "10♠ wild XXÉ xxxxxxxz Xxa Xxxxx5 xxxc"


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
