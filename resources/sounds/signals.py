"""Mixing, filtering and saving mono sound. Times are in seconds, and samples from -1 to 1."""

import math
import struct
import wave
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

RATE = 22050
Sound = list[float]

_HIGHEST_PEAK = 0.7
_INAUDIBLE = 0.002


def render(seconds: float, sample_at: Callable[[float], float]) -> Sound:
    return [sample_at(index / RATE) for index in range(round(seconds * RATE))]


def shaped(sound: Sound, gain_at: Callable[[float], float]) -> Sound:
    return [sample * gain_at(index / RATE) for index, sample in enumerate(sound)]


def faded(sound: Sound, attack: float, release: float) -> Sound:
    """Starts and ends at zero, since a jump is heard as a click."""
    end = (len(sound) - 1) / RATE
    return shaped(sound, lambda time: _ramp(time / attack) * _ramp((end - time) / release))


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Each part is its start, its gain and a sound."""
    mixed = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        for index, sample in enumerate(sound, round(start * RATE)):
            mixed[index] += gain * sample
    return mixed


def low_pass(sound: Sound, hertz: float) -> Sound:
    share = 1 - math.exp(-math.tau * hertz / RATE)
    return list(accumulate(sound, lambda level, sample: level + share * (sample - level)))


def high_pass(sound: Sound, hertz: float) -> Sound:
    return mix((0, 1, sound), (0, -1, low_pass(sound, hertz)))


def in_room(sound: Sound, wetness: float = 0.07) -> Sound:
    """With the dull echoes of a small room."""
    source = low_pass(sound, 2500) + [0.0] * (RATE // 2)
    parts = [(0.0, 1.0, sound)]
    for delay in (0.0233, 0.0311, 0.0379, 0.0431):
        echoes, gap = list(source), round(delay * RATE)
        for index in range(gap, len(echoes)):
            echoes[index] += 0.55 * echoes[index - gap]
        parts.append((delay, wetness, echoes))
    return mix(*parts)


def mastered(sound: Sound, decibels: float) -> Sound:
    """Trimmed, with its loudest tenth of a second at this level unless the peak forbids it."""
    sound = high_pass(sound, 30)
    peak = max(map(abs, sound))
    heard = [index for index, sample in enumerate(sound) if abs(sample) > _INAUDIBLE * peak]
    sound = faded(sound[heard[0] : heard[-1]], 0.001, 0.02)
    window = RATE // 10
    energy = [0.0] * window + list(accumulate(sample * sample for sample in sound))
    loudest = max(after - before for before, after in zip(energy, energy[window:], strict=False))
    gain = min(10 ** (decibels / 20) / math.sqrt(loudest / window), _HIGHEST_PEAK / peak)
    return [gain * sample for sample in sound]


def load(path: Path) -> Sound:
    with wave.open(str(path)) as file:
        if (file.getnchannels(), file.getsampwidth(), file.getframerate()) != (1, 2, RATE):
            raise ValueError(f"{path} is not 16-bit mono at {RATE} Hz.")
        frames = file.readframes(file.getnframes())
    return [sample / 2**15 for (sample,) in struct.iter_unpack("<h", frames)]


def save(sound: Sound, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(sample * 2**15)) for sample in sound))


def _ramp(progress: float) -> float:
    return math.sin(min(progress, 1) * math.pi / 2) ** 2
