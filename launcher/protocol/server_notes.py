"""A server speaks only English, so its most usual sentences are translated as they arrive."""

from launcher.protocol.words import translate


def translated_note(note: str) -> str:
    """Any other sentence comes back as it is."""
    after_a_name = {
        " resigned.": translate("Notes", "{name} resigned."),
        " ran out of time.": translate("Notes", "{name} ran out of time."),
        " dropped out and did not come back.": translate(
            "Notes", "{name} dropped out and did not come back."
        ),
        " was removed by the host.": translate("Notes", "{name} was removed by the host."),
        " never saw this game.": translate("Notes", "{name} never saw this game."),
    }
    for ending, sentence in after_a_name.items():
        if note.endswith(ending):
            return sentence.format(name=note.removesuffix(ending))
    whole = {
        "No room has that code.": translate("Notes", "No room has that code."),
        "The host removed you from this room.": translate(
            "Notes", "The host removed you from this room."
        ),
    }
    return whole.get(note, note)
