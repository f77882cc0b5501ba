from pathlib import Path

from launcher.system import files


def test_a_file_that_is_held_open_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError()] * 2

    def replace_as_windows_does(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(files, "_RETRIES", 5)
    monkeypatch.setattr(Path, "replace", replace_as_windows_does)
    files.write_atomically(tmp_path / "a", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]
