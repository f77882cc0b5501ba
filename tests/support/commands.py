"""The `cavoke` command, run in this process to spare the imports."""

from typer.testing import CliRunner

from launcher.cli.commands import app


def cavoke(*arguments, exit_code=0, **environment):
    """What it printed, on either stream."""
    result = CliRunner().invoke(
        app, list(map(str, arguments)), env=environment, catch_exceptions=False
    )
    assert result.exit_code == exit_code, result.output
    return result.output
