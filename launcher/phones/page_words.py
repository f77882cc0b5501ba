"""The page's own texts, which are here so that they are translated with the launcher's."""

from launcher.client.errors import ClientError
from launcher.phones.page import Ending
from launcher.protocol.errors import Reason
from launcher.protocol.server_notes import translated_note
from launcher.protocol.words import translate


def labels() -> dict[str, str]:
    """By the names that the page's scripts and its `data-word` attributes use."""
    return {
        "your_name": translate("Phones", "Your name"),
        "no_account": translate("Phones", "You need no account, and there is nothing to install."),
        "finding": translate("Phones", "Looking for players…"),
        "use_bots": translate("Phones", "Play with bots instead"),
        "all_games": translate("Phones", "All games"),
        "cancel": translate("Phones", "Cancel"),
        "close": translate("Phones", "Close"),
        "reconnecting": translate("Panel", "Connection lost. Reconnecting…"),
        "not_sent": translate("Phones", "Not sent, since the connection is lost."),
        "invite": translate("Phones", "Invite friends"),
        "invite_how": translate("Phones", "They scan this code, or open the link."),
        "qr_code": translate("Phones", "QR code"),
        "copy_link": translate("Phones", "Copy link"),
        "copied": translate("Phones", "The link is copied."),
        "free_seat": translate("Phones", "Free seat"),
        "sit": translate("Phones", "Sit here"),
        "stand_up": translate("Phones", "Stand up"),
        "add_bot": translate("Phones", "Add bot"),
        "remove": translate("Phones", "Remove"),
        "watching": translate("Phones", "Watching"),
        "watch": translate("Phones", "Watch"),
        "ready": translate("Phones", "Ready"),
        "get_ready": translate("Phones", "I'm ready"),
        "start": translate("Phones", "Start"),
        "show_game": translate("Phones", "Show game"),
        "next_game": translate("Phones", "New game"),
        "leave": translate("Phones", "Leave"),
        "leave_title": translate("Phones", "Leave the room?"),
        "leave_text": translate("Phones", "You give up your seat, and any game that is on."),
        "players": translate("Phones", "Players"),
        "log": translate("Phones", "Moves"),
        "no_moves": translate("Phones", "No moves yet."),
        "chat": translate("Phones", "Chat"),
        "no_chat": translate("Phones", "Nobody has said anything yet."),
        "unread": translate("Phones", "Chat, with new messages"),
        "message": translate("Phones", "Message"),
        "send": translate("Phones", "Send"),
        "rules": translate("Phones", "Rules"),
        "how_to_play": translate("Phones", "How to play"),
        "no_rules": translate("Phones", "This game does not say how it is played."),
        "menu": translate("Phones", "Players and menu"),
        "to_move": translate("Phones", "To move"),
        "winner": translate("Phones", "Winner"),
        "wants_rematch": translate("Phones", "Wants a rematch"),
        "to_return": translate("Phones", "Time to return"),
        "starting": translate("Panel", "Starting…"),
        "resign": translate("Phones", "Resign"),
        "resign_title": translate("Phones", "Resign this game?"),
        "resign_text": translate("Phones", "You cannot take this back."),
        "accept": translate("Phones", "Accept"),
        "decline": translate("Phones", "Decline"),
        "withdraw": translate("Phones", "Withdraw"),
        "rematch": translate("Phones", "Rematch"),
        "cancel_rematch": translate("Phones", "Cancel rematch"),
        "save": translate("Phones", "Save game"),
        "sound": translate("Phones", "Sound"),
        "as_text": translate("Phones", "Play as text"),
        "keyboard": translate("Phones", "Keyboard"),
        "zoom": translate("Phones", "Zoom"),
        "table": translate("Phones", "The table"),
        "your_moves": translate("Phones", "Your moves"),
        "type_move": translate("Phones", "Type a move"),
        "play": translate("Phones", "Play"),
        "no_picture": translate("Phones", "The game cannot be shown"),
        "seat_is_kept": translate("Phones", "Your seat is kept."),
        "try_again": _try_again(),
        "cannot_join": translate("Phones", "You cannot join"),
    }


def refused(error: ClientError) -> Ending:
    message = translated_note(error.message)
    if error.reason == Reason.NOT_FOUND:
        advice = translate("Phones", "Check the link, or ask for a new one.")
        return Ending(translate("Phones", "There is nothing here"), f"{message} {advice}")
    action = "" if error.reason == Reason.KICKED else _try_again()
    return Ending(translate("Phones", "You cannot join"), message, action)


def no_seat(why: str) -> Ending:
    return Ending(translate("Phones", "No seat is free"), why, _try_again())


def renewed() -> Ending:
    return Ending(
        translate("Phones", "This link has run out"),
        translate("Phones", "The host has renewed the code. Scan the new one."),
    )


def room_closed() -> Ending:
    return Ending(
        translate("Phones", "The room has closed"),
        translate("Phones", "The host has left, or no longer lets phones join."),
    )


def gone(why: str) -> Ending:
    return Ending(translate("Phones", "You are no longer in the room"), why)


def left() -> Ending:
    return Ending(
        translate("Phones", "You left the room"),
        translate("Phones", "Thank you for playing."),
        translate("Phones", "Join again"),
    )


def opened_elsewhere() -> Ending:
    return Ending(
        translate("Phones", "Your seat is open in another tab"),
        translate("Phones", "A seat is shown in one place at a time."),
        translate("Phones", "Play here"),
    )


def given_away() -> Ending:
    return Ending(
        translate("Phones", "You were away for a while"),
        translate("Phones", "The server is full, so someone else is playing in a browser now."),
        _try_again(),
    )


def _try_again() -> str:
    return translate("Phones", "Try again")
