from launcher.authoring import simulate


def play_out(folder, check=lambda moment: None, **options):
    """Simulate one game at one table, and return its last position."""
    endings = []

    def on_step(moment):
        check(moment)
        if moment.finished:
            endings.append(moment)

    simulate(folder, games=1, max_steps=5000, on_step=on_step, **{"settings": {}} | options)
    [ending] = endings
    return ending
