pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "wording.mjs" as Wording

// The line that says what to do, or names the selection, over the buttons for this turn.
Column {
    id: controls

    required property Choice choice
    readonly property var view: choice.view
    readonly property var verdict: choice.verdict

    spacing: Theme.spaceSmall

    component Action: ActionButton {
        width: Math.max(implicitWidth, 76)
        focusPolicy: Qt.TabFocus
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        width: status.width + 28
        height: 28
        radius: 14
        opacity: status.text ? 1 : 0
        color: !controls.verdict ? "#99061420" : controls.verdict.playable ? "#c9f2d4" : "#ffd9d2"

        PlainLabel {
            id: status
            objectName: "status"
            anchors.centerIn: parent
            width: Math.min(implicitWidth, controls.width - 28)
            text: controls.verdict?.text ?? (cavoke.result ? "" : Wording.prompt(controls.view, cavoke.players, controls.choice.onTurn))
            color: !controls.verdict ? Theme.feltInk : controls.verdict.playable ? "#0f4524" : "#7d1a12"
            font.bold: controls.verdict?.playable ?? false
            // A long name must leave room for what is said of it.
            elide: Text.ElideMiddle
        }
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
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
