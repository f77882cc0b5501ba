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
    leftPadding: Theme.spaceTiny
    rightPadding: Theme.spaceSmall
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
        Item {
            id: labels

            readonly property real besideClock: width - (clock.visible ? clock.width + Theme.spaceTiny : 0)
            // Where the clock would cut a line, it moves to the end of the other. The marks come first.
            readonly property Item sharedLine: wholeMarks.advanceWidth > besideClock ? name : wholeName.advanceWidth > besideClock ? marks : null

            Layout.fillWidth: true
            Layout.fillHeight: true

            // A label's own implicit width is worked out again whenever it is cut.
            TextMetrics {
                id: wholeName
                font: name.font
                text: name.text
            }
            TextMetrics {
                id: wholeMarks
                font: marks.font
                text: marks.text
            }
            PlainLabel {
                id: name
                objectName: "seatName" + row.card.seat
                y: Math.round((parent.height - height - (marks.visible ? marks.height : 0)) / 2)
                width: labels.sharedLine === marks ? parent.width : labels.besideClock
                text: row.card.name
                font.bold: row.card.shown
            }
            PlainLabel {
                id: marks
                objectName: "seatMarks" + row.card.seat
                visible: text !== "" || (clock.visible && labels.sharedLine === marks)
                y: name.y + name.height
                width: labels.sharedLine === name ? parent.width : labels.besideClock
                text: row.card.marks.join(" · ")
                color: row.card.absent ? Theme.warning : Theme.mutedText
                font.pixelSize: Theme.fontSmall
            }
            Countdown {
                id: clock
                objectName: "seatClock" + row.card.seat
                anchors.right: parent.right
                y: !labels.sharedLine ? Math.round((parent.height - height) / 2) : labels.sharedLine === name ? marks.y - height : marks.y
                implicitHeight: labels.sharedLine ? 17 : 22
                card: row.card
            }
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
        PlainLabel {
            objectName: "seatScore" + row.card.seat
            visible: text !== ""
            text: row.card.score
            font.pixelSize: text.length > 4 ? Theme.fontBody : Theme.fontHeading
            font.bold: true
            Layout.maximumWidth: 72
            Accessible.name: qsTr("Score: %1").arg(text)
        }
        Badge {
            visible: row.card.can_switch_to
            text: qsTr("Switch")
            tone: Theme.accentText
        }
    }
}
