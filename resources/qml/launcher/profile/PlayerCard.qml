import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// Who the player is on this server, and their record over all games anywhere.
FeltCard {
    id: card

    readonly property var account: App.account.view

    padding: Theme.spaceLarge

    RowLayout {
        spacing: 16

        Avatar {
            name: card.account.name
            avatar: card.account.avatar
            size: 72
            border.width: 3
            border.color: Theme.feltInk
        }
        ColumnLayout {
            spacing: 2

            PageTitle {
                text: card.account.name
                color: Theme.feltInk
                font.pixelSize: text.length > 20 ? Theme.fontHeading : Theme.fontTitle
                wrapMode: Text.Wrap
                maximumLineCount: 2
            }
            Caption {
                objectName: "identity"
                text: (card.account.accountName ? qsTr("Signed in as %1").arg(card.account.accountName) : qsTr("Guest")) + " · " + App.servers.view.name
                color: Theme.mutedFeltInk
                font.pixelSize: 13
            }
        }
        RecordFigures {
            objectName: "totals"
            visible: record.played > 0
            record: App.history.view.total
            felt: true
            Layout.fillWidth: false
            Layout.preferredWidth: Math.max(implicitWidth, card.width * 0.3)
        }
    }
}
