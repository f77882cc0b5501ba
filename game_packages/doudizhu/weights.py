"""The numbers behind the bot's judgement, in leads. They were tuned by letting bots play bots."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    # For a solo, a pair and a trio: the worth of the lowest, what is added evenly with rank, what
    # is added near the top, and what is added when no foe can follow.
    groups: tuple[tuple[float, float, float, float], ...] = (
        (-1.0, 0.4, 1.2, 0.4),
        (-1.0, 0.4, 0.9, 0.7),
        (-0.8, 0.3, 0.5, 0.6),
    )
    chain: float = -0.7
    chain_stands: float = 0.7
    bomb: float = 1.5
    rocket: float = 2.2

    # Leading: keeping the lead, each card shed, and holding a higher play of the kind.
    keep_lead: float = 0.8
    card_shed: float = 0.03
    comeback: float = 0.3
    # Following: winning the lead, and making a foe pay more for it, as peasant or landlord.
    take_lead: float = 1.0
    contest: float = 0.3
    landlord_contest: float = 0.5
    # What a pass costs, divided by the cards left to the foe who holds the table.
    urgency: float = 2.5
    # A peasant plays high when the landlord is next.
    guard: float = 0.4
    # What playing over a partner must gain.
    overtake: float = 0.3
    # A likely run to the end, and a play on which a foe may go out.
    run_out: float = 3.0
    let_out: float = 4.0
