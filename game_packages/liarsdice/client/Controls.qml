pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// Make up a bid, challenge, or go on to the next round.
Item {
    id: controls

    required property Game game
    readonly property var bid: game.bid
    readonly property int lowestFace: game.view.wild_ones ? 2 : 1
    readonly property bool mayRaise: game.myTurn && leastOf(6) <= game.view.total
    readonly property bool bidding: game.isIn && !game.challenge && !cavoke.result
    // What the player has picked. `face` and `count` are the nearest that may be bid.
    property int pickedFace: 0
    property int pickedCount: 0
    readonly property int face: {
        const wanted = pickedFace || (bid.count > 0 ? bid.face : lowestFace);
        return leastOf(wanted) <= game.view.total ? wanted : Math.min(6, bid.face + 1);
    }
    readonly property int count: Math.min(game.view.total, Math.max(pickedCount, leastOf(face)))
    readonly property int step: game.view.event.number
    // On a touch screen the faces have a row to themselves, so that each is large enough.
    readonly property int inner: width - 6
    readonly property int keyWidth: Theme.touch ? 50 : 42
    readonly property int countTop: Theme.touch ? 58 : 0

    function leastOf(face: int): int {
        return face > bid.face ? bid.count : bid.count + 1;
    }
    function pickFace(wanted: int): void {
        if (mayRaise && wanted >= lowestFace && wanted <= 6)
            pickedFace = wanted;
    }
    function note(): string {
        const view = game.view;
        if (cavoke.result || view.phase === "over")
            return "";
        if (!game.challenge)
            return qsTr("%1 is to bid").arg(game.playerAt(view.turn).name);
        const awaited = view.players.filter(player => player.count > 0 && !game.challenge.ready.includes(player.seat));
        return game.held ? "" : qsTr("Waiting for %1").arg(awaited.map(player => game.playerAt(player.seat).name).join(", "));
    }

    height: cavoke.seat < 0 ? 36 : Theme.touch ? 162 : 100
    onStepChanged: pickedFace = pickedCount = 0
    Keys.onPressed: event => {
        const confirm = () => event.isAutoRepeat || (next.visible ? next : raise).click();
        const act = {
            [Qt.Key_Left]: () => pickFace(face === lowestFace ? 6 : face - 1),
            [Qt.Key_Right]: () => pickFace(face === 6 ? lowestFace : face + 1),
            [Qt.Key_Up]: more.click,
            [Qt.Key_Down]: fewer.click,
            [Qt.Key_L]: liar.click,
            [Qt.Key_Return]: confirm,
            [Qt.Key_Enter]: confirm,
            [Qt.Key_Space]: confirm
        }[event.key] ?? (event.key >= Qt.Key_1 && event.key <= Qt.Key_6 ? () => pickFace(event.key - Qt.Key_0) : null);
        event.accepted = !!act && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier));
        if (event.accepted) {
            const before = raise.text;
            act();
            if (raise.text !== before)
                Accessible.announce(raise.text);
        }
    }

    component Key: ActionButton {
        height: Theme.touch ? 46 : 44
        font.pixelSize: 16
        focusPolicy: Qt.TabFocus
    }

    Rectangle {
        visible: controls.bidding && controls.game.myTurn
        anchors.fill: parent
        anchors.margins: -4
        radius: Theme.radiusLarge
        color: "#b3200a10"
        border.color: "#80f0c674"
    }
    Item {
        visible: controls.bidding && controls.game.myTurn
        anchors.fill: parent
        anchors.margins: 3

        Key {
            id: fewer
            objectName: "fewer"
            y: controls.countTop
            width: controls.keyWidth
            text: qsTr("Fewer dice")
            iconName: "minus"
            iconOnly: true
            enabled: controls.mayRaise && controls.count > controls.leastOf(controls.face)
            onClicked: controls.pickedCount = controls.count - 1
        }
        PlainLabel {
            x: fewer.width
            y: fewer.y
            width: Theme.touch ? 64 : 50
            height: fewer.height
            text: controls.count + "×"
            color: Theme.feltInk
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            font.pixelSize: 24
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 16
            font.bold: true
        }
        Key {
            id: more
            objectName: "more"
            x: fewer.width + (Theme.touch ? 64 : 50)
            y: fewer.y
            width: fewer.width
            text: qsTr("More dice")
            iconName: "plus"
            iconOnly: true
            enabled: controls.mayRaise && controls.count < controls.game.view.total
            onClicked: controls.pickedCount = controls.count + 1
        }
        TableDice {
            objectName: "face"
            x: Theme.touch ? (controls.inner - width) / 2 : 144 + (266 - width) / 2
            y: Theme.touch ? 9 : 6
            dieSize: Theme.touch ? 40 : 35
            // Unlike the player's own dice, which lie just above.
            color: "#1f6a63"
            ink: "white"
            spacing: Theme.touch ? (controls.inner - 16 - values.length * dieSize) / (values.length - 1) : values.length > 5 ? 9 : 16
            values: [1, 2, 3, 4, 5, 6].slice(controls.lowestFace - 1)
            interactive: controls.mayRaise
            activeFocusOnTab: false
            selection: controls.mayRaise ? [controls.face - controls.lowestFace] : []
            marked: Array.from(values, (_, index) => index).filter(index => controls.leastOf(values[index]) <= controls.game.view.total)
            Accessible.name: qsTr("The face to bid")
            onActivated: index => {
                controls.pickFace(values[index]);
                controls.forceActiveFocus();
            }
        }
        Key {
            id: liar
            objectName: "liar"
            x: Theme.touch ? more.x + more.width + 20 : 0
            y: Theme.touch ? fewer.y : 50
            width: Theme.touch ? controls.inner - x : 134
            text: qsTr("Liar!")
            kind: ActionButton.Danger
            enabled: controls.game.myTurn && controls.bid.count > 0
            Accessible.description: qsTr("Challenge the last bid")
            onClicked: cavoke.sendMove("challenge")
        }
        Key {
            id: raise
            objectName: "raise"
            x: Theme.touch ? 0 : 144
            y: Theme.touch ? 110 : 50
            width: controls.inner - x
            text: controls.mayRaise ? qsTr("Bid %1").arg(controls.game.bidName(controls.count, controls.face)) : qsTr("No bid is higher")
            kind: ActionButton.Primary
            enabled: controls.mayRaise
            onClicked: cavoke.sendMove(`bid ${controls.count} ${controls.face}`)
        }
    }
    // Clear of where the challenge button was, so that a double click does not skip the dice.
    Key {
        id: next
        objectName: "next"
        visible: controls.game.view.phase === "shown" && cavoke.myTurn
        anchors.horizontalCenter: parent.horizontalCenter
        y: 6
        width: 220
        text: qsTr("Next round")
        kind: ActionButton.Primary
        onClicked: cavoke.sendMove("next")
    }
    PlainLabel {
        objectName: "note"
        visible: !next.visible && !controls.game.myTurn
        anchors.centerIn: parent
        width: parent.width
        text: controls.note()
        color: Theme.feltInk
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        maximumLineCount: Theme.touch ? 8 : 2
        font.pixelSize: 15
    }
}
