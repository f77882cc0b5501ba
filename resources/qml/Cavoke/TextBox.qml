import QtQuick
import QtQuick.Templates as T

// One line of input. `placeholderText` is also its accessible name.
T.TextField {
    id: box

    property string iconName

    implicitWidth: 220
    implicitHeight: Theme.controlHeight
    leftPadding: iconName ? 36 : Theme.space
    rightPadding: Theme.space
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    font.family: Application.font.family
    font.pixelSize: Theme.fontBody
    opacity: enabled ? 1 : 0.6
    Accessible.name: placeholderText
    // Qt withholds the name of a password field.
    Accessible.description: echoMode === TextInput.Normal ? "" : placeholderText

    PlainLabel {
        visible: box.length === 0 && box.preeditText === ""
        x: box.leftPadding
        width: box.width - box.leftPadding - box.rightPadding
        anchors.verticalCenter: parent.verticalCenter
        horizontalAlignment: box.effectiveHorizontalAlignment
        text: box.placeholderText
        color: Theme.mutedText
        Accessible.ignored: true
    }

    background: Rectangle {
        radius: Theme.radius
        color: Theme.dark ? Theme.sunken : Theme.raised
        border.width: box.activeFocus ? 2 : 1
        border.color: box.activeFocus ? Theme.accentText : Theme.outline

        VectorIcon {
            x: 11
            anchors.verticalCenter: parent.verticalCenter
            name: box.iconName
            color: Theme.mutedText
        }
    }
}
