pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "wording.mjs" as Wording

// The line that says what to do, or names the selection, over the buttons for this turn.
Item {
    id: controls

    required property Choice choice
    // The buttons go beside the line, not under it.
    required property bool inLine
    readonly property var view: choice.view
    readonly property var verdict: choice.verdict
    readonly property real besideLine: inLine && buttons.width > 0 ? buttons.width + Theme.spaceSmall : 0

    height: buttons.y + buttons.height

    component Action: ActionButton {
        width: Math.max(implicitWidth, 76)
        focusPolicy: Qt.TabFocus
    }

    Rectangle {
        x: Math.round((controls.width - controls.besideLine - width) / 2)
        y: controls.inLine ? (buttons.height - height) / 2 : 28 - height
        width: status.width + 28
        height: Math.max(28, status.height + 6)
        radius: 14
        opacity: status.text ? 1 : 0
        color: !controls.verdict ? "#99061420" : controls.verdict.playable ? "#c9f2d4" : "#ffd9d2"

        PlainLabel {
            id: status
            objectName: "status"
            anchors.centerIn: parent
            width: Math.min(implicitWidth, controls.width - controls.besideLine - 28)
            text: controls.verdict?.text ?? (cavoke.result ? "" : Wording.prompt(controls.view, cavoke.players, controls.choice.onTurn))
            color: !controls.verdict ? Theme.feltInk : controls.verdict.playable ? "#0f4524" : "#7d1a12"
            font.bold: controls.verdict?.playable ?? false
            // A long name must leave room for what is said of it.
            elide: Theme.touch ? Text.ElideNone : Text.ElideMiddle
            wrapMode: Theme.touch ? Text.Wrap : Text.NoWrap
            horizontalAlignment: Text.AlignHCenter
        }
    }
    Row {
        id: buttons
        // Always in one place, so that a finger finds a button where it was.
        x: Math.round(controls.inLine ? controls.width - width : (controls.width - width) / 2)
        y: controls.inLine ? 0 : 36
        height: Theme.controlHeight
        spacing: Theme.spaceSmall

        Action {
            objectName: "pass"
            visible: controls.choice.bidding || controls.choice.playing
            enabled: controls.choice.mayPass
            text: qsTr("Pass")
            kind: controls.choice.mustPass ? ActionButton.Primary : ActionButton.Secondary
            onClicked: controls.choice.pass()
        }
        Repeater {
            model: 3

            Action {
                required property int index

                objectName: "bid" + (index + 1)
                visible: controls.choice.bidding
                enabled: index >= controls.view.bid
                text: qsTr("Bid %1").arg(index + 1)
                kind: enabled ? ActionButton.Primary : ActionButton.Secondary
                onClicked: controls.choice.bid(index + 1)
            }
        }
        Action {
            objectName: "hint"
            visible: controls.choice.playing
            enabled: !controls.choice.mustPass
            width: 116
            text: controls.choice.hintShown < 0 ? qsTr("Hint") : qsTr("Hint %1/%2").arg(controls.choice.hintShown + 1).arg(controls.view.hints.length)
            onClicked: controls.choice.hint()
        }
        Action {
            objectName: "play"
            visible: controls.choice.playing
            // Also for a wrong selection, so that the rules can say what is wrong with it.
            enabled: !!controls.verdict
            text: qsTr("Play")
            kind: controls.verdict?.playable ? ActionButton.Primary : ActionButton.Secondary
            onClicked: controls.choice.play()
        }
        Action {
            objectName: "next"
            visible: cavoke.myTurn && controls.view.phase === "scored"
            text: qsTr("Next deal")
            kind: ActionButton.Primary
            onClicked: controls.choice.send("next")
        }
    }
}
