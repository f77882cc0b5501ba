import json

import pytest

from tests.soak.games import Ledger
from tests.soak.run import CLUBS, soak
from tests.soak.witness import Broken, Witness


def test_a_short_soak_loses_and_repeats_nothing(tmp_path):
    counts = soak(tmp_path, kills=2, seed=1, clubs=CLUBS[:2])
    assert counts["kills"] == counts["cuts"] == 2
    assert counts["games finished"] >= 2


def update(version, *lines):
    return {"version": version, "views": {"0": json.dumps(lines)}}


@pytest.mark.parametrize(
    ("later", "complaint"),
    [
        (update(2, "1:b", "tick:0"), "after being acknowledged"),
        (update(1, "0:a"), "after being shown"),
        (update(3, "0:a", "1:b", "0:a"), "twice"),
        (update(2, "1:b", "0:a"), "has changed"),
    ],
)
def test_a_witness_notices_a_server_that_goes_back_on_its_word(later, complaint):
    witness = Witness(Ledger(ticks=1), seat=0)
    witness.acknowledged.append("a")
    witness.sees(update(2, "0:a", "1:b"))
    with pytest.raises(Broken, match=complaint):
        witness.sees(later)
