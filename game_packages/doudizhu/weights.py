"""The numbers behind the bot's judgement, in leads. They were tuned by letting bots play bots."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    # For a solo, a pair and a trio: the worth of the lowest, what is added evenly with rank, what
    # is added near the top, and what is added when no foe can follow.
    groups: tuple[tuple[float, float, float, float], ...] = (
        (-1.23, 0.4, 0.95, 0.5),
        (-0.95, 0.38, 0.8, 0.82),
        (-0.95, 0.43, 0.66, 0.57),
    )
    chain: float = -0.56
    chain_stands: float = 0.6
    bomb: float = 2.45
    rocket: float = 2.55

    # Leading: keeping the lead, each card shed, holding a higher play of the kind, starting low.
    keep_lead: float = 0.17
    card_shed: float = 0.03
    comeback: float = 0.5
    lead_low: float = 0.2
    # Following: winning the lead, and making a foe pay more for it, as peasant or landlord.
    take_lead: float = 0.58
    contest: float = 0.45
    landlord_contest: float = 0.52
    # What a pass costs, divided by the cards left to the foe who holds the table.
    urgency: float = 4.2
    # A peasant plays high when the landlord is next.
    guard: float = 0.8
    # What playing over a partner must gain.
    overtake: float = 0.45
    # A possible and a likely run to the end, and a play on which a foe may go out.
    may_run_out: float = 0.4
    run_out: float = 5.4
    let_out: float = 2.8

    # The hard level's playouts. The worth of a chain, and of joining two trios.
    any_chain: float = -0.25
    joined_trio: float = 0.6
    # What answering a foe may cost, and more divided by the cards that they have left.
    playout_contest: float = 0.6
    playout_urgency: float = 4.0
    # The worth of winning the lead, and what playing over a partner must gain.
    playout_lead: float = 0.6
    playout_overtake: float = 0.3
