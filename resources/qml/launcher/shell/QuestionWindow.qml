import QtQuick
import Cavoke
import ".."

// A question over a game's window. It belongs to the launcher's process, so no game can answer it.
Window {
    id: dialog

    readonly property rect place: App.shell.view.place
    readonly property bool wanted: App.shell.view.asking && place.width > 0

    function follow(): void {
        if (!wanted) {
            hide();
            return;
        }
        setGeometry(place.x, place.y, place.width, minimumHeight);
        form.mayConfirm = false;
        pause.restart();
        form.begin();
        show();
        raise();
        requestActivate();
    }

    objectName: "questionWindow"
    title: qsTr("Confirm – Cavoke")
    // As the launcher's child, it would bring the launcher up over the game.
    transientParent: null
    flags: Qt.Dialog | Qt.WindowStaysOnTopHint | Qt.WindowTitleHint | Qt.WindowCloseButtonHint
    minimumWidth: 440
    maximumWidth: minimumWidth
    minimumHeight: Math.ceil(form.implicitHeight) + 2 * form.y
    maximumHeight: minimumHeight
    color: Theme.surface
    onWantedChanged: follow()
    onClosing: App.shell.answer(false)
    Component.onCompleted: follow()

    // A game says where its window is, so it could put this one under a click that is on its way.
    Timer {
        id: pause
        interval: 500
        onTriggered: form.mayConfirm = true
    }
    FocusScope {
        objectName: "sheet"
        anchors.fill: parent
        focus: true
        Accessible.role: Accessible.Dialog
        Accessible.name: App.shell.view.question + " " + App.shell.view.consequence
        Keys.onEscapePressed: App.shell.answer(false)

        QuestionForm {
            id: form
            x: 24
            y: 24
            width: dialog.minimumWidth - 2 * x
        }
    }
}
