pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

// The plain controls, put to work as the gallery's switches.
Rectangle {
    id: shelf

    property string page: "cards"
    property int playerCount: 6
    property bool multiSelect: false

    signal toastWanted
    signal chooserWanted
    signal resultWanted

    color: Theme.background

    component Group: Flow {
        spacing: Theme.spaceSmall
        Layout.fillWidth: true
    }
    // A click leaves the keyboard with the hand.
    component ShelfButton: ActionButton {
        focusPolicy: Qt.TabFocus
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.spaceLarge
        spacing: Theme.space + 4

        PlainLabel {
            text: qsTr("The Cavoke kit")
            font.pixelSize: Theme.fontTitle
            font.bold: true
        }
        Group {
            Repeater {
                model: [{page: "cards", text: qsTr("Cards")}, {page: "board", text: qsTr("Board")}, {page: "dice", text: qsTr("Dice")}]

                ShelfButton {
                    required property var modelData

                    objectName: modelData.page + "Page"
                    text: modelData.text
                    kind: shelf.page === modelData.page ? ActionButton.Primary : ActionButton.Secondary
                    onClicked: shelf.page = modelData.page
                }
            }
        }
        PlainLabel {
            text: ({
                    cards: shelf.multiSelect ? qsTr("Click or sweep to select, then press Return.") : qsTr("Click a card to play it, or the pile to draw."),
                    board: qsTr("Click or drag a piece to move it."),
                    dice: qsTr("Click dice to hold them, and throw the rest.")
                })[shelf.page]
            color: Theme.mutedText
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        Group {
            ShelfButton {
                objectName: "showResult"
                text: qsTr("Result")
                onClicked: shelf.resultWanted()
            }
            ShelfButton {
                objectName: "showChooser"
                text: qsTr("Chooser")
                onClicked: shelf.chooserWanted()
            }
            ShelfButton {
                text: qsTr("Toast")
                onClicked: shelf.toastWanted()
            }
            ShelfButton {
                objectName: "morePlayers"
                text: qsTr("%1 seats").arg(shelf.playerCount)
                iconName: "people"
                onClicked: shelf.playerCount = shelf.playerCount < 10 ? shelf.playerCount + 1 : 2
            }
            ShelfButton {
                objectName: "selectMode"
                text: shelf.multiSelect ? qsTr("Many cards") : qsTr("One card")
                iconName: "check"
                onClicked: shelf.multiSelect = !shelf.multiSelect
            }
            ShelfButton {
                text: Theme.dark ? qsTr("Light theme") : qsTr("Dark theme")
                kind: ActionButton.Quiet
                iconName: "eye"
                onClicked: Theme.dark = !Theme.dark
            }
        }
        Group {
            Avatar {
                name: "Ann"
            }
            Avatar {
                bot: true
            }
            Badge {
                text: qsTr("Badge")
                iconName: "crown"
                tone: Theme.success
            }
            Spinner {}
        }
        Group {
            TableCard {
                width: 58
                card: "KS"
                highlighted: true
            }
            TableCard {
                width: 58
                card: "7H"
                dimmed: true
            }
            TableCard {
                width: 58
            }
            TableCard {
                width: 58
                card: "#245a8c"
                face: TableArt {
                    required property string card

                    layers: [{path: "M50 28L78 70L50 112L22 70Z", fill: card, stroke: Theme.accent, width: 5}]
                }
            }
        }
        ChatPane {
            lines: [{name: "Bo", text: qsTr("A ChatPane ends in a TextBox.")}]
            onSent: text => lines = lines.concat({name: "Ann", text, mine: true})
            Layout.fillHeight: true
        }
    }
}
