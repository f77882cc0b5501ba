import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var servers: App.servers.view

    widest: 760

    PageTitle {
        text: qsTr("Servers")
    }
    Card {
        spacing: 16

        Repeater {
            model: page.servers.entries

            RowLayout {
                id: row

                required property var entry
                required property int index
                readonly property bool current: index === App.servers.view.current
                readonly property bool down: current && App.servers.view.problem !== ""

                objectName: "server"
                spacing: Theme.space

                Rectangle {
                    implicitWidth: 40
                    implicitHeight: 40
                    radius: 10
                    color: Theme.felt

                    VectorIcon {
                        anchors.centerIn: parent
                        name: row.index === 0 ? "computer" : "globe"
                        size: 22
                        color: Theme.accent
                    }
                }
                TwoLines {
                    title: row.entry.name
                    detail: row.entry.url || qsTr("Always here, also without a network")
                }
                Badge {
                    visible: row.current
                    tone: row.down ? Theme.danger : Theme.success
                    iconName: row.down ? "warning" : "check"
                    text: row.down ? qsTr("Not answering") : qsTr("In use")
                }
                ActionButton {
                    objectName: "useServer"
                    visible: !row.current || row.down
                    text: row.down ? qsTr("Try again") : qsTr("Use")
                    onClicked: App.servers.choose(row.index)
                }
                IconButton {
                    objectName: "removeServer"
                    visible: row.index > 0
                    iconName: "trash"
                    text: qsTr("Remove this server")
                    onClicked: App.servers.remove(row.index)
                }
            }
        }
    }
    Card {
        title: qsTr("Add a server")

        Paragraph {
            text: qsTr("A server brings its own games and people to play with. Anyone can run one with “cavoke serve”.")
        }
        RowLayout {
            spacing: Theme.spaceSmall

            TextBox {
                id: address
                objectName: "serverAddress"
                placeholderText: qsTr("Address, such as 192.168.1.20:8080")
                inputMethodHints: Qt.ImhUrlCharactersOnly
                Layout.fillWidth: true
                onAccepted: App.servers.add(text)
            }
            ActionButton {
                objectName: "addServer"
                kind: ActionButton.Primary
                text: qsTr("Add")
                busy: page.servers.adding
                onClicked: App.servers.add(address.text)
            }
        }
        Remark {
            objectName: "addProblem"
            text: page.servers.addProblem
        }
    }
}
