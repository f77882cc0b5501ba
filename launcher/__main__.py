"""`python -m launcher`: the `cavoke` command, and the way into our own child processes."""

from launcher.cli import main

main()
