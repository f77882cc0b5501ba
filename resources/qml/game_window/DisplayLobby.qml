import QtQuick
import QtQuick.Layouts
import Cavoke

// A table display between games: the way in, large, and who has a seat so far.
Rectangle {
    id: lobby

    required property var table
    required property real zoom
    readonly property var panel: table.panel

    objectName: "displayLobby"
    gradient: Gradient {
        GradientStop {
            position: 0
            color: Theme.felt
        }
        GradientStop {
            position: 1
            color: Qt.darker(Theme.felt, 1.6)
        }
    }

    RowLayout {
        anchors.centerIn: parent
        width: Math.min(parent.width - 48 * lobby.zoom, 1080 * lobby.zoom)
        height: Math.min(parent.height - 48 * lobby.zoom, 600 * lobby.zoom)
        spacing: Math.round(width / 18)

        DisplayInvite {
            display: lobby.table.display
            widest: Math.min(400 * lobby.zoom, lobby.width * 0.38)
            textSize: 19 * lobby.zoom
            Layout.fillWidth: false
            Layout.fillHeight: false
            Layout.preferredWidth: widest * 1.12
        }
        ColumnLayout {
            spacing: Math.round(16 * lobby.zoom)
            Layout.fillHeight: false
            Layout.maximumHeight: parent.height

            PlainLabel {
                text: lobby.panel.title
                color: Theme.feltInk
                font.pixelSize: Math.round(52 * lobby.zoom)
                font.weight: Font.Black
                Layout.fillWidth: true
            }
            PlainLabel {
                objectName: "displayNote"
                text: lobby.table.display.note || qsTr("Ready to start.")
                color: Theme.mutedFeltInk
                font.pixelSize: Math.round(21 * lobby.zoom)
                wrapMode: Text.Wrap
                maximumLineCount: 3
                Layout.fillWidth: true
                Layout.topMargin: -parent.spacing / 2
            }
            DisplaySeats {
                cards: lobby.panel.seats
                fullRow: Math.round(72 * lobby.zoom)
                columns: cards.length > 5 ? 2 : 1
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.maximumHeight: implicitHeight
            }
            DisplayButtons {
                table: lobby.table
                zoom: 1.15 * lobby.zoom
                Layout.fillWidth: true
            }
        }
    }
}
