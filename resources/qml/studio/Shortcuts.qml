import QtQuick

// Keys that games are unlikely to want.
Item {
    id: keys

    required property Session session

    signal nextSeatAsked
    signal panelAsked

    Shortcut {
        sequence: "Alt+Left"
        onActivated: keys.session.seek(keys.session.view.step - 1)
    }
    Shortcut {
        sequence: "Alt+Right"
        onActivated: keys.session.seek(keys.session.view.step + 1)
    }
    Shortcut {
        sequence: "F4"
        onActivated: keys.panelAsked()
    }
    Shortcut {
        sequence: "F5"
        onActivated: keys.session.ask("Reload", {})
    }
    Shortcut {
        sequence: "F6"
        onActivated: keys.nextSeatAsked()
    }
    Shortcut {
        sequence: "F7"
        onActivated: keys.session.layout = keys.session.layout === "grid" ? "one" : "grid"
    }
    Shortcut {
        sequence: "F8"
        onActivated: keys.session.ask("SetPaused", {
            paused: !keys.session.view.paused
        })
    }
    Shortcut {
        sequence: "F10"
        onActivated: keys.session.ask("StepTimer", {})
    }
}
