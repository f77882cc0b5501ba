import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke

// One seat. Where the player holds several, a click shows this one.
T.AbstractButton {
    id: row

    required property var card

    objectName: "seat" + card.seat
    text: card.name
    horizontalPadding: Theme.spaceSmall
    enabled: card.can_switch_to
    hoverEnabled: true
    focusPolicy: Qt.TabFocus

    HoverHandler {
        enabled: row.enabled
        cursorShape: Qt.PointingHandCursor
    }

    background: Rectangle {
        radius: Theme.radius
        color: row.card.to_move ? Qt.alpha(Theme.accent, 0.16) : row.hovered && row.enabled ? Theme.sunken : "transparent"
        border.width: row.visualFocus ? 2 : 0
        border.color: Theme.accentText
    }

    contentItem: RowLayout {
        spacing: Theme.spaceSmall

        SeatCounter {
            card: row.card
        }
        ColumnLayout {
            spacing: 1

            PlainLabel {
                text: row.card.name
                font.bold: row.card.shown
                Layout.fillWidth: true
            }
            PlainLabel {
                objectName: "seatMarks" + row.card.seat
                visible: text !== ""
                text: row.card.marks.join(" · ")
                color: row.card.absent ? Theme.warning : Theme.mutedText
                font.pixelSize: Theme.fontSmall
                Layout.fillWidth: true
            }
        }
        Countdown {
            objectName: "seatClock" + row.card.seat
            card: row.card
        }
        VectorIcon {
            visible: row.card.wants_rematch
            name: "check"
            color: Theme.success
        }
        VectorIcon {
            visible: row.card.winner
            name: "crown"
            color: Theme.warning
        }
        Badge {
            visible: row.card.can_switch_to
            text: qsTr("Switch")
            tone: Theme.accentText
        }
    }
}
