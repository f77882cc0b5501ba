import QtQuick
import Cavoke
import "cards.js" as Cards
import "words.js" as Words

// The hand that this seat challenged, which nobody else sees.
Rectangle {
    id: evidence

    required property Game game
    required property real unit
    required property Component face

    readonly property var peek: game.view.peek ?? {cards: [], color: "W", seat: -1, number: 0}
    readonly property var proof: peek.cards.filter(card => card[0] === peek.color)
    property int closedNumber: 0

    function close(): void {
        closedNumber = peek.number;
    }

    visible: peek.number > 0 && peek.number !== closedNumber
    height: cards.y + cards.height + Theme.space
    radius: Theme.radiusLarge
    color: Theme.surface
    border.color: Theme.border

    MouseArea {
        anchors.fill: parent
        onClicked: evidence.close()
    }
    PlainLabel {
        id: verdict
        objectName: "verdict"
        x: 44
        y: Theme.space
        width: parent.width - 2 * x
        text: Words.fill(evidence.proof.length > 0 ? qsTr("A bluff! %1 held %2.") : qsTr("Honest: %1 held no %2."), evidence.game.nameOf(evidence.peek.seat), Cards.colors[evidence.peek.color].name)
        wrapMode: Text.Wrap
        font.pixelSize: Math.max(Theme.fontBody, 12 * evidence.unit)
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }
    ActionButton {
        objectName: "closeEvidence"
        anchors.right: parent.right
        text: qsTr("Close")
        kind: ActionButton.Quiet
        iconName: "close"
        iconOnly: true
        focusPolicy: Qt.TabFocus
        onClicked: evidence.close()
    }
    TableHand {
        id: cards
        objectName: "evidenceCard"
        x: Theme.space
        y: verdict.y + verdict.height + 10 * evidence.unit
        width: parent.width - 2 * x
        cardWidth: 42 * evidence.unit
        curve: 0
        interactive: false
        face: evidence.face
        cards: Cards.sorted(evidence.peek.cards)
        playable: evidence.proof.length > 0 ? evidence.proof : null
        describe: Cards.name
    }
}
