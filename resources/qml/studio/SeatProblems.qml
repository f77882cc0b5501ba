import QtQuick
import QtQuick.Layouts
import Cavoke

// A seat's QML errors: in the game's place if it did not load, else along its foot.
Rectangle {
    id: sheet

    required property var gameSeat

    visible: gameSeat.problems.length > 0
    anchors.bottom: parent.bottom
    width: parent.width
    height: gameSeat.failed ? parent.height : Math.min(parent.height / 2, words.implicitHeight + 2 * Theme.spaceSmall)
    color: Qt.tint(Theme.surface, Qt.alpha(Theme.danger, 0.1))
    clip: true

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.spaceSmall
        spacing: Theme.spaceSmall

        VectorIcon {
            name: "warning"
            size: 16
            color: Theme.danger
            Layout.alignment: Qt.AlignTop
        }
        CodeLabel {
            id: words
            objectName: "seatProblem"
            text: sheet.gameSeat.problems.join("\n")
            color: Theme.danger
            wrapMode: Text.Wrap
            elide: Text.ElideNone
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignTop
        }
    }
}
