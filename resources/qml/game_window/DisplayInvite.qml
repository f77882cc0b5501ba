pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import "../Cavoke/parts" as Parts

// How to join the room of a table display: by the QR code, or else by the room's code.
ColumnLayout {
    id: invite

    required property var display
    // The most pixels that the QR code may be wide, and the size of the words under it.
    required property real widest
    required property real textSize
    readonly property bool hasQr: display.qr.length > 0

    component Line: PlainLabel {
        color: Theme.mutedFeltInk
        font.pixelSize: Math.round(invite.textSize)
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        Layout.fillWidth: true
    }

    visible: hasQr || display.code !== ""
    spacing: Math.round(textSize / 2)

    Line {
        text: invite.hasQr ? qsTr("Scan to join") : qsTr("Join with this code")
        color: Theme.feltInk
        font.pixelSize: Math.round(invite.textSize * 1.4)
        font.bold: true
    }
    Parts.QrCode {
        objectName: "displayQr"
        visible: invite.hasQr
        rows: invite.display.qr
        widest: invite.widest
        Layout.alignment: Qt.AlignHCenter
    }
    Line {
        objectName: "displayAddress"
        visible: invite.hasQr
        text: invite.display.address
    }
    Line {
        objectName: "displayCode"
        visible: !invite.hasQr
        text: invite.display.code
        color: Theme.accent
        font.pixelSize: Math.round(invite.widest / 4.5)
        font.weight: Font.Black
    }
    Line {
        visible: !invite.hasQr
        text: qsTr("Click Join in Cavoke, and type it.")
    }
}
