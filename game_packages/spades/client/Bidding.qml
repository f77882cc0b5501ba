pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

// Pick a number and then confirm it, since a bid cannot be taken back.
Rectangle {
    id: panel

    required property Game game
    // -1 until one is picked.
    property int picked: -1
    readonly property var partnersBid: game.view.bids[(game.home + 2) % 4]

    function pick(bid: int): void {
        picked = Math.max(0, Math.min(13, bid));
        Accessible.announce(confirm.text);
    }

    visible: game.mayBid
    width: 248
    height: confirm.y + confirm.height + 10
    radius: Theme.radiusLarge
    color: Theme.surface
    border.color: Theme.border
    onVisibleChanged: picked = -1
    Keys.onPressed: event => {
        const step = {[Qt.Key_Left]: -1, [Qt.Key_Right]: 1, [Qt.Key_Up]: -5, [Qt.Key_Down]: 5}[event.key];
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

    PlainLabel {
        x: 10
        y: 8
        width: parent.width - 20
        text: qsTr("How many tricks will you take?")
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        font.bold: true
    }
    PlainLabel {
        x: 10
        y: 27
        width: parent.width - 20
        text: panel.partnersBid === null ? qsTr("Your partner bids after you.") : panel.partnersBid === 0 ? qsTr("Your partner bid nil.") : qsTr("Your partner bid %1.").arg(panel.partnersBid)
        color: Theme.mutedText
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.fontSmall
    }
    Flow {
        id: numbers
        x: 11
        y: 48
        width: 227
        spacing: 4

        Repeater {
            model: 14

            ActionButton {
                required property int index

                objectName: "bid" + index
                width: index === 0 ? 88 : 42
                height: 37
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
        x: numbers.x
        y: numbers.y + numbers.height + 8
        width: 226
        enabled: panel.picked >= 0
        text: panel.picked < 0 ? qsTr("Pick a number") : panel.picked === 0 ? qsTr("Bid nil: no tricks at all") : qsTr("Bid %1").arg(panel.picked)
        kind: enabled ? ActionButton.Primary : ActionButton.Secondary
        focusPolicy: Qt.TabFocus
        onClicked: cavoke.sendMove("bid " + panel.picked)
    }
}
