from math import sqrt


def win_rate(wins, games, z=1.96):
    """With Wilson's 95% interval, which holds also near 100%."""
    middle = (wins + z * z / 2) / (games + z * z)
    margin = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return f"{wins / games:.1%} ({middle - margin:.1%} to {middle + margin:.1%})"
