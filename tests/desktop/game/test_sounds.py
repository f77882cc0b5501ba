import sys
import wave
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QObject

from launcher.windowing.sounds import Sounds, sound_in


def write_silence(path, seconds=0.05):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(int(16000 * seconds)))


@pytest.fixture
def bundle(tmp_path):
    folder = tmp_path / "bundle"
    folder.mkdir()
    write_silence(folder / "tap.wav")
    write_silence(folder / "long.wav", seconds=300)
    write_silence(tmp_path / "outside.wav")
    (folder / "text.wav").write_text("no sound")
    return folder


@pytest.fixture
def sounds(qapp):
    owner = QObject()
    yield Sounds(owner)


def test_only_the_bundles_own_small_wav_files_count(bundle):
    for name in ("tap.wav", "./tap.wav", "Tap.WAV", str(bundle / "tap.wav")):
        assert sound_in(bundle, name) == bundle / "tap.wav"
    outside = str(bundle.parent / "outside.wav")
    for name in (
        "../outside.wav",
        outside,
        "long.wav",
        "text.wav",
        "gone.wav",
        "",
        "a\0",
        "x" * 999,
    ):
        assert sound_in(bundle, name) is None


@pytest.mark.parametrize("has_libraries", [True, False])
def test_playing_is_quiet_on_any_machine(sounds, bundle, monkeypatch, capfd, has_libraries):
    if not has_libraries:
        monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    sounds.play(bundle, "tap.wav")
    assert capfd.readouterr() == ("", "")


def test_volume_and_mute_are_obeyed(sounds, bundle, monkeypatch):
    effect = Mock()
    monkeypatch.setattr(sounds, "_create_effect", lambda: effect)
    sounds.set_volume(0.4, muted=False)
    sounds.play(bundle, "tap.wav")
    effect.setVolume.assert_called_with(0.4)
    sounds.set_volume(0.4, muted=True)
    sounds.play(bundle, "tap.wav")
    effect.setVolume.assert_called_with(0)
    effect.play.assert_called_once()
