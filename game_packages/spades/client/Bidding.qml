pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// Pick a number and then confirm it, since a bid cannot be taken back.
Rectangle {
    id: panel

    required property Game game
    // The button that confirms goes beside the numbers, not under them.
    required property bool inLine
    // Whether there is room for the question.
    required property bool asks
    // -1 until one is picked.
    property int picked: -1
    readonly property var partnersBid: game.view.bids[(game.home + 2) % 4]
    readonly property real padding: !asks ? 3 : Theme.touch ? 8 : 11

    function pick(bid: int): void {
        picked = Math.max(0, Math.min(13, bid));
        Accessible.announce(confirm.text);
    }

    visible: game.mayBid
    height: confirm.y + confirm.height + padding
    radius: asks ? Theme.radiusLarge : Theme.radius + padding
    color: Theme.surface
    border.color: Theme.border
    onVisibleChanged: picked = -1
    Keys.onPressed: event => {
        const step = {[Qt.Key_Left]: -1, [Qt.Key_Right]: 1, [Qt.Key_Up]: -numbers.columns, [Qt.Key_Down]: numbers.columns}[event.key];
        const digit = event.key === Qt.Key_N ? 0 : event.key - Qt.Key_0;
        event.accepted = true;
        if (step)
            pick(picked < 0 ? 3 : picked + step);
        else if (digit >= 0 && digit <= 9)
            pick(picked === 1 && digit <= 3 && event.key !== Qt.Key_N ? 10 + digit : digit);
        else if ([Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key))
            confirm.click();
        else
            event.accepted = false;
    }

    Flow {
        id: question
        visible: panel.asks
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8
        width: parent.width - 20
        spacing: panel.inLine ? Theme.space : 2

        PlainLabel {
            id: title
            width: panel.inLine ? Math.floor((question.width - question.spacing) / 2) : question.width
            text: qsTr("How many tricks will you take?")
            horizontalAlignment: panel.inLine ? Text.AlignRight : Text.AlignHCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 10
            font.bold: true
        }
        PlainLabel {
            width: title.width
            text: panel.partnersBid === null ? qsTr("Your partner bids after you.") : panel.partnersBid === 0 ? qsTr("Your partner bid nil.") : qsTr("Your partner bid %1.").arg(panel.partnersBid)
            color: Theme.mutedText
            horizontalAlignment: panel.inLine ? Text.AlignLeft : Text.AlignHCenter
            font.pixelSize: panel.inLine ? title.font.pixelSize : Theme.fontSmall
        }
    }
    Flow {
        id: numbers

        readonly property real room: panel.width - 2 * x - (panel.inLine ? confirm.width + 6 : 0)
        readonly property int columns: panel.inLine ? 14 : room >= 7 * 46 ? 7 : 5
        readonly property real cell: Math.floor(10 * (room + spacing) / columns) / 10

        x: panel.padding
        y: panel.asks ? question.y + question.height + 6 : panel.padding
        width: room + 1
        spacing: panel.inLine ? 1 : Theme.touch ? 2 : 4

        Repeater {
            model: 14

            ActionButton {
                required property int index

                objectName: "bid" + index
                width: (index === 0 && numbers.columns === 5 ? 2 : 1) * numbers.cell - numbers.spacing
                horizontalPadding: 0
                text: index === 0 ? qsTr("Nil") : index
                kind: panel.picked === index ? ActionButton.Primary : ActionButton.Secondary
                font.pixelSize: 16
                focusPolicy: Qt.NoFocus
                Accessible.selected: panel.picked === index
                onClicked: panel.picked = index
            }
        }
    }
    ActionButton {
        id: confirm
        objectName: "confirmBid"
        x: panel.width - width - panel.padding
        y: numbers.y + numbers.height + (panel.inLine ? -height : 8)
        horizontalPadding: 4
        width: panel.inLine ? Math.min(150, panel.width - 2 * panel.padding - 14 * 45 - 6) : panel.width - 2 * panel.padding
        enabled: panel.picked >= 0
        text: panel.picked < 0 ? (panel.asks ? qsTr("Pick a number") : qsTr("How many tricks?")) : panel.picked === 0 ? qsTr("Bid nil: no tricks at all") : qsTr("Bid %1").arg(panel.picked)
        kind: enabled ? ActionButton.Primary : ActionButton.Secondary
        focusPolicy: Qt.TabFocus
        onClicked: cavoke.sendMove("bid " + panel.picked)
    }
}
