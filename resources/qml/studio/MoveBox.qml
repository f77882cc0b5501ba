import QtQuick
import QtQuick.Layouts
import Cavoke
import "../launcher/controls"

// Moves for the inspected seat that need no QML: its legal ones, and any that is typed.
ColumnLayout {
    id: box

    required property Session session
    readonly property int seat: session.view.subject
    readonly property list<string> moves: session.view.legalMoves

    function play(move: string): void {
        session.ask("PlayMove", {
            move,
            seat
        });
    }

    spacing: Theme.spaceSmall

    Caption {
        visible: box.seat < 0
        text: qsTr("Choose a seat's view to see its legal moves, or to send it any move.")
        wrapMode: Text.Wrap
    }
    Chooser {
        objectName: "legalMoves"
        visible: box.seat >= 0
        enabled: box.moves.length > 0
        label: qsTr("Play a legal move")
        text: box.moves.length === 0 ? qsTr("No legal moves listed") : box.moves.length === 1 ? qsTr("1 legal move") : qsTr("%1 legal moves").arg(box.moves.length)
        options: box.moves
        Layout.fillWidth: true
        onPicked: index => box.play(box.moves[index])
    }
    TextBox {
        objectName: "typedMove"
        visible: box.seat >= 0
        placeholderText: qsTr("Type any move, then Enter")
        iconName: "send"
        implicitHeight: 36
        Layout.fillWidth: true
        onAccepted: {
            box.play(text);
            selectAll();
        }
    }
}
