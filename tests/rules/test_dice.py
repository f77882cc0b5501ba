import copy
from random import Random

import pytest

from launcher.rules.python.lazy_random import LazyRandom

USES = {
    "random": lambda rng: rng.random(),
    "choices": lambda rng: rng.choices(range(100), k=20),
    "sample": lambda rng: rng.sample(range(100), 20),
    "shuffle": lambda rng: (rng.shuffle(cards := list(range(52))), cards),
    "randint": lambda rng: rng.randint(1, 10**30),
    "randbytes": lambda rng: rng.randbytes(9),
    "gauss": lambda rng: (rng.gauss(0, 1), rng.gauss(0, 1)),
    "copy": lambda rng: copy.deepcopy(rng).random(),
    "seed": lambda rng: rng.seed(5),
    "setstate": lambda rng: rng.setstate(Random(5).getstate()),
}


@pytest.mark.parametrize("use", USES)
def test_it_rolls_exactly_as_random_does(use):
    lazy, plain = LazyRandom(2**100), Random(2**100)
    assert USES[use](lazy) == USES[use](plain)
    assert lazy.getstate() == plain.getstate()
