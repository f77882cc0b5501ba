"""Every bundled sound can be played, is neither silent nor harsh, and does not click."""

import struct
import wave

import pytest

from launcher.system.folders import BUNDLED_GAMES
from launcher.windowing.sound_files import sound_in

SOUNDS = sorted(BUNDLED_GAMES.glob("*/client/sounds/*.wav"))


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: f"{path.parts[-4]}-{path.stem}")
def test_a_sound_is_short_and_clean(path):
    assert sound_in(path.parent, path.name) == path
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        assert file.getnframes() < 3 * file.getframerate()
        frames = file.readframes(file.getnframes())
    samples = [sample / 2**15 for (sample,) in struct.iter_unpack("<h", frames)]
    assert 0.05 < max(map(abs, samples)) < 0.75
    assert max(map(abs, samples[:2] + samples[-20:])) < 0.005
    assert abs(sum(samples) / len(samples)) < 0.001
