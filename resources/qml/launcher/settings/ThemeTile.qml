pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import "../controls"

// A theme to pick, as a small picture of the launcher in it.
PlainButton {
    id: tile

    property bool chosen: false
    // Whether the picture's left and right halves are dark.
    property var halves: [false, false]

    objectName: "option"
    implicitHeight: implicitContentHeight + 2 * padding
    padding: 6
    Layout.fillWidth: true
    Accessible.role: Accessible.RadioButton
    Accessible.checked: chosen

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }

    contentItem: ColumnLayout {
        spacing: 6

        Item {
            id: picture
            implicitHeight: 68
            Layout.fillWidth: true

            Repeater {
                model: 2

                Item {
                    id: half

                    required property int index
                    readonly property bool dark: tile.halves[index]

                    x: index * Math.round(picture.width / 2)
                    width: Math.round(picture.width / 2)
                    height: picture.height
                    clip: true

                    Rectangle {
                        x: -half.x
                        width: picture.width
                        height: picture.height
                        radius: 6
                        color: half.dark ? "#101c1b" : "#f5f0e6"
                        border.color: Theme.border

                        Rectangle {
                            width: 26
                            height: parent.height
                            topLeftRadius: 6
                            bottomLeftRadius: 6
                            color: half.dark ? "#0c2c28" : "#12423b"
                        }
                        Repeater {
                            model: ["#7a4a9e", "#1f6f8b", Theme.accent]

                            Rectangle {
                                id: card

                                required property int index
                                required property color modelData

                                x: 34 + index * (width + 6)
                                y: 12
                                width: (picture.width - 54) / 3
                                height: 44
                                radius: 4
                                color: half.dark ? "#243a37" : "#ffffff"

                                Rectangle {
                                    x: 3
                                    y: 3
                                    width: parent.width - 6
                                    height: 24
                                    radius: 3
                                    color: card.modelData
                                }
                            }
                        }
                    }
                }
            }
        }
        RowLayout {
            Layout.leftMargin: Theme.spaceTiny
            Layout.rightMargin: Theme.spaceTiny

            PlainLabel {
                text: tile.text
                font.bold: tile.chosen
                Layout.fillWidth: true
                Accessible.ignored: true
            }
            VectorIcon {
                opacity: tile.chosen ? 1 : 0
                name: "check"
                color: Theme.accentText
            }
        }
    }
    background: Rectangle {
        radius: 11
        color: "transparent"
        border.width: tile.chosen ? 2 : 1
        border.color: tile.chosen ? Theme.accentText : tile.hovered ? Theme.outline : Theme.border

        FocusRing {
            visible: tile.visualFocus
            anchors.margins: -4
            radius: 15
        }
    }
}
