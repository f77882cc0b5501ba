"""Writes the bundled games' WAV files: `python resources/sounds/make.py`. Needs espeak-ng."""

import shutil
import sys
from pathlib import Path
from random import Random

from instruments import (
    bell,
    burst,
    glide,
    gong,
    marimba,
    slide,
    snap,
    spoken,
    tune,
    wood_block,
    zither,
)
from signals import Sound, in_room, mastered, mix, save

GAMES = Path(__file__).parents[2] / "game_packages"

# In decibels. The more often a sound is heard, the quieter it is.
FAINT, ROUTINE, NOTICE, EVENT = -32, -26, -22, -18

Sounds = dict[str, tuple[float, Sound]]


def card_played() -> Sound:
    return mix((0, 0.25, slide(0.06)), (0.045, 1, snap()))


def riffle() -> Sound:
    # The cards fall ever faster, and then the pack is squared with two taps.
    falls = [
        (0.55 * (card / 26) ** 0.75, 0.35 + card / 60, burst(1200, 4500, 0.005, card))
        for card in range(26)
    ]
    return mix(*falls, (0.52, 0.4, slide(0.2)), (0.74, 0.8, snap(1)), (0.86, 0.6, snap(2)))


def announcement(phrase: str) -> Sound:
    return in_room(mix((0, 0.16, tune(bell, "G5 C6", 0.06)), (0.14, 1, spoken(phrase))), 0.04)


def fanfare(notes: str, bass: str) -> Sound:
    return in_room(mix((0, 1, tune(bell, notes, 0.1)), (0, 0.9, tune(marimba, bass, 0.1))))


def piece_set_down(hertz: float) -> Sound:
    return mix(
        (0, 1, wood_block(hertz)),
        (0, 0.7, glide(230, 140, 0.02)),
        (0, 0.45, burst(700, 3000, 0.005)),
    )


def tic_tac_toe() -> Sounds:
    # A pen makes two strokes for a cross, and one long one for a nought.
    cross = mix((0, 0.5, slide(0.07, 1)), (0.11, 0.5, slide(0.07, 2)), (0.11, 1, marimba(523)))
    nought = mix((0, 0.4, slide(0.18, 3)), (0.11, 1, marimba(392)))
    return {
        "cross": (ROUTINE, cross),
        "nought": (ROUTINE, nought),
        "win": (EVENT, fanfare("C5 E5 G5 - E5+G5+C6", "C4 - G4 - C4")),
        "lose": (NOTICE, in_room(tune(marimba, "G4 E4 A3+C4", 0.16))),
        "draw": (NOTICE, in_room(tune(marimba, "C5 G4 G4+C5", 0.16))),
    }


def chess() -> Sounds:
    move = piece_set_down(420)
    return {
        "move": (ROUTINE, move),
        "capture": (ROUTINE + 2, mix((0, 0.7, wood_block(940)), (0.045, 1, piece_set_down(520)))),
        "castle": (ROUTINE, mix((0, 1, move), (0.13, 0.9, piece_set_down(370)))),
        "check": (NOTICE, in_room(mix((0, 1, move), (0.04, 0.3, tune(bell, "A5 F5", 0.09))))),
        "hurry": (NOTICE, tune(wood_block, "E6 C6 E6 C6", 0.14)),
        "win": (EVENT, fanfare("G4 C5 E5 G5 - E5 G5+C6", "C4 - - G4 - - C4")),
        "lose": (NOTICE, in_room(tune(marimba, "A4 E4 C4 A3+E4", 0.18))),
        "draw": (NOTICE, in_room(tune(marimba, "D5 G4 G4+D5", 0.18))),
    }


def last_card() -> Sounds:
    return {
        "play": (ROUTINE, card_played()),
        "draw": (ROUTINE - 2, mix((0, 1, slide(0.15, 3)), (0.13, 0.5, burst(1500, 5000, 0.006)))),
        "shuffle": (ROUTINE, riffle()),
        "turn": (ROUTINE, in_room(tune(marimba, "G5 C6", 0.09))),
        "special": (
            NOTICE,
            in_room(mix((0, 1, card_played()), (0.05, 0.35, tune(marimba, "C5 G5 E6", 0.05)))),
        ),
        "last-card": (EVENT, announcement("Last card!")),
        "win": (EVENT, fanfare("C5 E5 G5 C6 - G5 E5+G5+C6+E6", "C4 - - E4 - G4 C4")),
        "lose": (NOTICE, in_room(tune(marimba, "G4 F4 E4 A3+C4", 0.17))),
    }


def dou_dizhu() -> Sounds:
    dealt = [(0.075 * card, 0.7 + 0.15 * (card % 3), snap(card)) for card in range(11)]
    blast = mix(
        (0, 1, glide(190, 55, 0.13)),
        (0, 1.1, burst(70, 600, 0.16)),
        (0, 0.5, burst(600, 3500, 0.035)),
        (0.02, 0.25, gong(196)),
    )
    victory = tune(zither, "G4 A4 C5 D5 E5 G5 A5 - - G5 - C5+G5+C6", 0.065)
    return {
        "deal": (ROUTINE, mix(*dealt)),
        "play": (ROUTINE, card_played()),
        "pass": (ROUTINE - 2, tune(wood_block, "A4 G4", 0.11)),
        "bid": (NOTICE, in_room(tune(zither, "D5 A5", 0.07))),
        "bomb": (EVENT + 2, in_room(blast)),
        "turn": (ROUTINE, in_room(tune(bell, "E5 A5", 0.09))),
        "win": (EVENT, in_room(mix((0, 1, victory), (0.71, 0.3, gong(131))))),
        "lose": (NOTICE, in_room(tune(zither, "E5 D5 C5 A3+E4+A4", 0.18))),
    }


def bingo() -> Sounds:
    rattle = tune(wood_block, "E6 C6 D6", 0.035)
    return {
        "draw": (ROUTINE, in_room(mix((0, 0.22, rattle), (0.11, 1, glide(330, 760, 0.035))))),
        "tick": (FAINT - 4, wood_block(1175)),
        "mark": (ROUTINE, mix((0, 1, glide(420, 190, 0.022)), (0.01, 0.3, marimba(784)))),
        "one-to-go": (NOTICE, in_room(tune(bell, "E5 G5 D6", 0.07))),
        "wrong": (NOTICE, tune(marimba, "E4+F4 B3+C4", 0.14)),
        "bingo": (EVENT, announcement("Bingo!")),
        "win": (
            EVENT,
            mix(
                (0, 1, announcement("Bingo!")),
                (0.7, 0.3, fanfare("G5 G5 A5 G5 - B5 E5+G5+C6", "C4 - F4 - G4 - C4")),
            ),
        ),
        "lose": (NOTICE, in_room(tune(marimba, "E5 C5 G4+D5", 0.16))),
    }


def spades() -> Sounds:
    dealt = [(0.045 * card, 0.6 + 0.1 * (card % 4), snap(card)) for card in range(13)]
    gathered = mix((0, 1, slide(0.2, 5)), (0.19, 0.7, snap(4)))
    return {
        "deal": (ROUTINE, mix(*dealt)),
        "play": (ROUTINE, card_played()),
        "trump": (
            NOTICE,
            in_room(mix((0, 1, card_played()), (0.05, 0.4, tune(zither, "D3+A3+D4", 0.1)))),
        ),
        "trick": (ROUTINE - 2, gathered),
        "bid": (ROUTINE, in_room(tune(marimba, "A4", 0.1))),
        "nil": (NOTICE, in_room(tune(marimba, "A5 E5 A4", 0.08))),
        "turn": (ROUTINE, in_room(tune(bell, "D5 A5", 0.08))),
        "score": (NOTICE, in_room(tune(marimba, "F4 A4 C5 E5", 0.09))),
        "win": (EVENT, fanfare("F5 A5 C6 - A5 F5+A5+C6", "F3 - - C4 - F4")),
        "lose": (NOTICE, in_room(tune(marimba, "F4 E4 D4+A3", 0.2))),
    }


def dice_rattling(seconds: float, clicks: int, seed: int) -> Sound:
    rng = Random(seed)
    starts = [seconds * rng.random() ** 1.3 for _ in range(clicks)]
    return mix(
        *((at, 1 - 0.6 * at / seconds, wood_block(rng.uniform(1100, 2300))) for at in starts)
    )


def liars_dice() -> Sounds:
    cup = mix((0, 1, glide(200, 95, 0.04)), (0, 0.5, burst(200, 1400, 0.015)))
    slam = mix((0, 1, cup), (0.02, 0.3, dice_rattling(0.12, 5, 2)))
    return {
        "roll": (ROUTINE, in_room(mix((0, 0.4, dice_rattling(0.55, 24, 1)), (0.62, 1, slam)))),
        "bid": (ROUTINE - 2, tune(wood_block, "D5 G5", 0.08)),
        "turn": (ROUTINE, in_room(mix((0, 1, wood_block(587)), (0.08, 0.5, bell(784))))),
        "challenge": (
            EVENT,
            in_room(mix((0, 1, slam), (0.1, 0.35, tune(zither, "D4 A4+D5", 0.1)))),
        ),
        "caught": (
            EVENT,
            in_room(mix((0, 1, slam), (0.1, 0.35, tune(zither, "F4 E4 B3+F4", 0.13)))),
        ),
        "win": (EVENT, fanfare("D5 G5 B5 - G5 B5 G5+B5+D6", "G3 - - D4 - - G4")),
        "lose": (NOTICE, in_room(tune(zither, "D4 C4 A3+D3", 0.2))),
    }


def main() -> None:
    if not shutil.which("espeak-ng"):
        sys.exit("The spoken phrases need the espeak-ng program. Install it and try again.")
    games = {
        "lastcard": last_card,
        "doudizhu": dou_dizhu,
        "bingo": bingo,
        "spades": spades,
        "liarsdice": liars_dice,
        "chess": chess,
        "tictactoe": tic_tac_toe,
    }
    for game, compose in games.items():
        for name, (decibels, sound) in compose().items():
            save(mastered(sound, decibels), GAMES / game / "client" / "sounds" / f"{name}.wav")


if __name__ == "__main__":
    main()
