import struct
import sys
import wave
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QObject

from launcher.windowing.sound_files import sound_in
from launcher.windowing.sounds import Clip, Sounds, read_clip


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


def test_volume_and_mute_are_obeyed(sounds, bundle, monkeypatch, qtbot):
    sink = QObject()
    sink.setVolume, sink.start, sink.reset = Mock(), Mock(), Mock()
    sink.format = lambda: Mock(durationForBytes=lambda size: 0)
    monkeypatch.setattr(sounds, "_create_sink", lambda clip: sink)
    sounds.set_volume(0.4, muted=False)
    sounds.play(bundle, "tap.wav")
    sink.setVolume.assert_called_with(0.4)
    sounds.set_volume(0.4, muted=True)
    sounds.play(bundle, "tap.wav")
    sink.setVolume.assert_called_with(0)
    sink.start.assert_called_once()
    assert sink.start.call_args.args[0].size() == 480 + 800
    qtbot.waitUntil(lambda: sink.reset.called)


def wav(kind, bits, samples, channels=1, extension=b""):
    shape = struct.pack("<HHI6xH", kind, channels, 8000, bits) + extension
    chunks = {b"LIST": b"odd", b"fmt ": shape, b"data": samples}
    return b"RIFF\0\0\0\0WAVE" + b"".join(
        struct.pack("<4sI", name, len(body)) + body + bytes(len(body) % 2)
        for name, body in chunks.items()
    )


def test_wav_files_are_read_as_editors_save_them():
    assert read_clip(wav(3, 32, b"abcd")) == Clip(1, 8000, "Float", b"abcd")
    extensible = wav(0xFFFE, 24, b"abcdef", channels=2, extension=bytes(8) + b"\1\0")
    assert read_clip(extensible) == Clip(2, 8000, "Int16", b"bcef")
    for unplayable in (wav(85, 16, b"ab"), wav(1, 16, b"ab", 6), wav(1, 16, b"")[:30], bytes(999)):
        assert read_clip(unplayable) is None
