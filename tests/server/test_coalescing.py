"""When a server works in rounds, on a clock that the test turns."""

import pytest

from launcher.server.web import coalescing


class Machine:
    """Stands in for both the clock and the event loop."""

    def __init__(self):
        self.now, self.rests, self.soon = 1000.0, [], []
        self.coalescer = coalescing.Coalescer(self)

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.rests.append(seconds)
        self.now += seconds

    def call_soon(self, *call):
        self.soon.append(call)

    def turn(self):
        soon, self.soon = self.soon, []
        for function, *arguments in soon:
            function(*arguments)

    def run_a_second(self, rate, seconds_of_work):
        began, heard = self.now, 0
        while self.now < began + 1:
            while heard < (self.now - began) * rate:
                heard += 1
                self.coalescer.count_message()
            self.now += seconds_of_work
            self.turn()


@pytest.fixture
def machine(monkeypatch):
    monkeypatch.setattr(coalescing, "time", machine := Machine())
    return machine


@pytest.mark.parametrize(("rate", "seconds_of_work"), [(500, 0.0001), (9000, 0.001)])
def test_a_quiet_server_and_a_full_one_never_rest(machine, rate, seconds_of_work):
    machine.run_a_second(rate, seconds_of_work)
    assert machine.rests == []


def test_a_busy_server_rests_briefly_and_stops_when_it_is_quiet_again(machine):
    machine.run_a_second(3000, 0.0001)
    assert sum(machine.rests) > 0.8
    assert max(machine.rests) < 0.003
    machine.run_a_second(0, 0.0001)
    assert machine.soon == []
