import QtQuick
import Cavoke
import "words.js" as Words

// What just happened, what is wanted now, and the buttons for it.
Column {
    id: prompt

    required property Game game
    required property real unit

    // On a phone the two texts share this height, and may wrap. In a window it is 0.
    required property real textHeight
    // Buttons that are wider than the texts stick out on the right alone.
    required property bool keepsLeft

    readonly property bool compact: textHeight > 0
    readonly property real textUnit: Math.max(1, unit * 0.85)

    spacing: 3 * unit

    PlainLabel {
        objectName: "news"
        width: parent.width
        height: prompt.compact ? prompt.textHeight - wanted.height - prompt.spacing : 30 * prompt.textUnit
        text: Words.news(cavoke.log, cavoke.players)
        color: "#d5e8e1"
        font.pixelSize: prompt.compact && text.length < 50 ? 13 : 12 * prompt.textUnit
        wrapMode: Text.Wrap
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignBottom
    }
    PlainLabel {
        id: wanted
        objectName: "prompt"
        width: parent.width
        text: !prompt.game.dealt ? qsTr("Shuffling…") : cavoke.result && !prompt.game.scored ? qsTr("Game over") : Words.prompt(prompt.game.view, prompt.game.nameOf)
        color: prompt.game.myTurn || prompt.game.forgot ? "#ffd873" : Theme.feltInk
        font.pixelSize: prompt.compact && text.length > 28 ? 14 : 16 * prompt.textUnit
        font.bold: true
        wrapMode: prompt.compact ? Text.Wrap : Text.NoWrap
        elide: prompt.compact ? Text.ElideNone : Text.ElideMiddle
        horizontalAlignment: Text.AlignHCenter
        bottomPadding: 3 * prompt.unit
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.horizontalCenterOffset: prompt.keepsLeft ? Math.max(0, (width - prompt.width) / 2) : 0
        spacing: 8 * prompt.unit

        KeyedButton {
            objectName: "draw"
            visible: prompt.game.mayDraw
            text: prompt.game.view.owed ? qsTr("Draw %1").arg(prompt.game.view.owed) : qsTr("Draw")
            kind: prompt.game.view.playable.length > 0 ? ActionButton.Secondary : ActionButton.Primary
            key: "D"
            unit: prompt.textUnit
            onClicked: prompt.game.draw()
        }
        KeyedButton {
            objectName: "keep"
            visible: prompt.game.mayKeep
            text: qsTr("Keep it")
            key: "K"
            unit: prompt.textUnit
            onClicked: prompt.game.keep()
        }
        KeyedButton {
            objectName: "challenge"
            visible: prompt.game.mayChallenge
            text: qsTr("Challenge")
            key: "X"
            unit: prompt.textUnit
            onClicked: prompt.game.challenge()
        }
        KeyedButton {
            objectName: "catch"
            visible: prompt.game.mayCatch
            text: qsTr("Catch!")
            kind: ActionButton.Danger
            key: "C"
            unit: prompt.textUnit
            onClicked: prompt.game.catchOut()
        }
    }
}
