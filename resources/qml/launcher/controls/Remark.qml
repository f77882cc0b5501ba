import QtQuick
import QtQuick.Layouts
import Cavoke

// A sentence that must not be missed, beside what it is about.
RowLayout {
    id: remark

    property string text
    property string iconName: "warning"
    property color tone: Theme.danger

    visible: text !== ""
    spacing: Theme.spaceSmall

    VectorIcon {
        name: remark.iconName
        color: remark.tone
        Layout.alignment: Qt.AlignTop
    }
    Paragraph {
        text: remark.text
        color: remark.tone
        font.pixelSize: 13
        maximumLineCount: 6
        Layout.topMargin: 1
        Accessible.role: Accessible.AlertMessage
    }
}
