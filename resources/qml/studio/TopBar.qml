import QtQuick
import QtQuick.Layouts
import Cavoke
import "../launcher/controls"

Rectangle {
    id: bar

    required property Session session
    readonly property list<string> layouts: ["grid", "one", "follow"]

    implicitHeight: 52
    color: Theme.felt

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.space
        anchors.rightMargin: Theme.space
        spacing: Theme.spaceSmall

        Rectangle {
            implicitWidth: 30
            implicitHeight: 30
            radius: Theme.radius
            rotation: -8
            color: Theme.accent
            Layout.rightMargin: Theme.spaceTiny

            VectorIcon {
                anchors.centerIn: parent
                name: "bolt"
                color: Theme.accentInk
            }
        }
        ColumnLayout {
            spacing: 0

            Heading {
                text: bar.session.view.title
                color: Theme.feltInk
            }
            Caption {
                text: bar.session.view.path
                color: Theme.mutedFeltInk
                elide: Text.ElideLeft
            }
        }
        PlainLabel {
            objectName: "status"
            // The console says it too.
            visible: bar.width >= 900
            text: bar.session.view.status || qsTr("Watching for saves")
            color: Theme.mutedFeltInk
            font.pixelSize: Theme.fontSmall
        }
        IconButton {
            objectName: "reload"
            text: qsTr("Reload and replay (F5)")
            iconName: "refresh"
            ink: Theme.feltInk
            onClicked: bar.session.ask("Reload", {})
        }
        Segments {
            objectName: "layout"
            options: [qsTr("All seats"), qsTr("One seat"), qsTr("Follow the turn")]
            current: bar.layouts.indexOf(bar.session.layout)
            implicitHeight: 34
            onPicked: index => bar.session.layout = bar.layouts[index]
        }
        IconButton {
            objectName: "screen"
            text: qsTr("Window or phone")
            iconName: bar.session.phoneSize ? "phone" : "computer"
            ink: bar.session.phoneSize ? Theme.accent : Theme.feltInk
            onClicked: screens.visible = !screens.visible

            ChoiceList {
                id: screens
                options: [qsTr("Window"), ...Array.from(bar.session.view.phoneSizes, size => (size[0] < size[1] ? qsTr("Phone, %1 × %2") : qsTr("Sideways, %1 × %2")).arg(size[0]).arg(size[1]))]
                current: bar.session.phone + 1
                onPicked: index => bar.session.phone = index - 1
            }
        }
        IconButton {
            objectName: "theme"
            text: Theme.dark ? qsTr("Light theme") : qsTr("Dark theme")
            iconName: "moon"
            ink: Theme.dark ? Theme.accent : Theme.feltInk
            onClicked: bar.session.ask("SetDark", {
                dark: !Theme.dark
            })
        }
        ActionButton {
            objectName: "newGame"
            enabled: bar.session.view.tileCount > 0
            kind: ActionButton.Primary
            text: qsTr("New game")
            iconName: "dice"
            implicitHeight: 34
            onClicked: bar.session.ask("NewGame", {
                seed: ""
            })
        }
    }
}
