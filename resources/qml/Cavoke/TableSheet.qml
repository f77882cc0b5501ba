import QtQuick
import "parts" as Parts

// Something to look up, such as a chart. It covers its parent, and scrolls if it must.
Item {
    id: sheet

    property bool shown: false
    property string title
    property real panelWidth: 460
    // Children go one under another.
    default property alias content: body.data

    // Escape, Return, the Close button, or a click beside the panel.
    signal dismissed

    anchors.fill: parent
    z: 100

    // Named, since plain children would go into the panel.
    data: Parts.Sheet {
        shown: sheet.shown
        panelWidth: sheet.panelWidth
        panelHeight: list.y + body.height + Theme.space
        Accessible.name: sheet.title
        onDismissed: sheet.dismissed()
        Keys.onPressed: event => {
            const step = {[Qt.Key_Up]: -48, [Qt.Key_Down]: 48}[event.key];
            const confirms = [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key);
            event.accepted = confirms || step !== undefined;
            if (confirms)
                sheet.dismissed();
            else if (step)
                list.contentY = Math.max(0, Math.min(body.height - list.height, list.contentY + step));
        }

        PlainLabel {
            x: Theme.space + 4
            anchors.verticalCenter: close.verticalCenter
            width: close.x - x
            text: sheet.title
            font.pixelSize: Theme.fontHeading
            font.bold: true
        }
        ActionButton {
            id: close
            objectName: sheet.objectName + "Close"
            x: parent.width - width - Theme.spaceTiny
            y: Theme.spaceTiny
            text: qsTr("Close")
            kind: ActionButton.Quiet
            iconName: "close"
            iconOnly: true
            focusPolicy: Qt.TabFocus
            onClicked: sheet.dismissed()
        }
        Parts.Scroller {
            id: list
            x: Theme.space
            y: close.y + close.height
            width: parent.width - 2 * x
            height: parent.height - y - Theme.space
            contentHeight: body.height

            Column {
                id: body
                width: list.width
                spacing: Theme.spaceSmall
            }
        }
        Parts.ScrollMark {
            flickable: list
        }
    }
}
