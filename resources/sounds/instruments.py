"""The things that make a sound: struck bars, strings, paper, drums and a voice."""

import math
import subprocess
import tempfile
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from random import Random

from signals import RATE, Sound, faded, high_pass, load, low_pass, mix, render, shaped

Instrument = Callable[[float], Sound]


def pitch(note: str) -> float:
    """In hertz, of a natural note such as "A4"."""
    semitones = "C D EF G A B".index(note[0]) + 12 * int(note[1]) - 57
    return 440 * math.pow(2, semitones / 12)


def tune(instrument: Instrument, notes: str, beat: float) -> Sound:
    """One word a beat: a note, a chord such as "C5+E5", or "-" for a rest."""
    parts = []
    for count, word in enumerate(notes.split()):
        chord = word.split("+") if word != "-" else []
        for string, note in enumerate(chord):
            parts.append(
                (count * beat + string * 0.012, len(chord) ** -0.4, instrument(pitch(note)))
            )
    return mix(*parts)


def marimba(hertz: float) -> Sound:
    return _struck(hertz, [(1, 1, 0.13), (3.93, 0.3, 0.035), (9.2, 0.08, 0.012)])


def bell(hertz: float) -> Sound:
    return _struck(hertz, [(1, 1, 0.22), (2, 0.3, 0.14), (3.01, 0.12, 0.08), (5.4, 0.05, 0.03)])


def zither(hertz: float) -> Sound:
    # A string plucked near its end, whose higher partials die sooner.
    return _struck(hertz, [(n, math.sin(n * 0.55) / n, 0.25 / n**0.7) for n in range(1, 12)])


def wood_block(hertz: float) -> Sound:
    return _struck(hertz, [(1, 1, 0.018), (1.58, 0.5, 0.012), (2.71, 0.3, 0.007)])


def gong(hertz: float) -> Sound:
    ratios = (1, 1.52, 2.03, 2.69, 3.42, 4.31, 5.57, 7.13)
    return _struck(hertz, [(ratio, ratio**-0.7, 0.24 / ratio**0.3) for ratio in ratios])


def glide(start: float, end: float, decay: float) -> Sound:
    """A tone that slides as it dies: downwards a drum, upwards a bubble."""
    steps = render(6 * decay, lambda time: end + (start - end) * math.exp(-1.5 * time / decay))
    tone = [math.sin(math.tau * turns / RATE) for turns in accumulate(steps)]
    return _dying(tone, decay)


def burst(low: float, high: float, decay: float, seed: int = 0) -> Sound:
    return _dying(_noise(6 * decay, low, high, seed), decay)


def slide(seconds: float, seed: int = 0) -> Sound:
    """Paper over felt."""
    return faded(_noise(seconds, 900, 3200, seed), 0.65 * seconds, 0.35 * seconds)


def snap(seed: int = 0) -> Sound:
    """A card that lands."""
    return mix((0, 1, burst(1000, 4200, 0.009, seed)), (0, 0.3, glide(260, 150, 0.016)))


def spoken(phrase: str) -> Sound:
    """Needs the espeak-ng program."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "phrase.wav")
        # A high, unhurried voice with a wide range sounds the least like a machine.
        voice = ["-v", "en-us+f3", "-p", "62", "-s", "145", "-a", "70"]
        markup = f'<prosody range="x-high">{phrase}</prosody>'
        subprocess.run(["espeak-ng", *voice, "-m", "-z", "-w", path, markup], check=True)
        return _at_full_scale(faded(low_pass(high_pass(load(path), 120), 4500), 0.005, 0.02))


def _struck(hertz: float, partials: list[tuple[float, float, float]]) -> Sound:
    """Each partial is its ratio to the pitch, its gain and its decay time."""
    return mix(
        *(
            (0, gain, glide(hertz * ratio, hertz * ratio, decay))
            for ratio, gain, decay in partials
            if hertz * ratio < 0.42 * RATE
        )
    )


def _noise(seconds: float, low: float, high: float, seed: int) -> Sound:
    rng = Random(seed)
    noise = render(seconds, lambda _: 2 * rng.random() - 1)
    for _ in range(2):
        noise = low_pass(high_pass(noise, low), high)
    return _at_full_scale(noise)


def _dying(sound: Sound, decay: float) -> Sound:
    return faded(shaped(sound, lambda time: math.exp(-time / decay)), 0.002, decay)


def _at_full_scale(sound: Sound) -> Sound:
    return mix((0, 1 / max(map(abs, sound)), sound))
