pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."

// The pictures that the player can go by, after their initial.
Flow {
    id: choice

    required property string name
    readonly property var labels: ({
            "": qsTr("Your initial"),
            "fox": qsTr("Fox"),
            "owl": qsTr("Owl"),
            "panda": qsTr("Panda"),
            "frog": qsTr("Frog"),
            "cat": qsTr("Cat"),
            "bear": qsTr("Bear"),
            "penguin": qsTr("Penguin"),
            "rabbit": qsTr("Rabbit"),
            "lion": qsTr("Lion"),
            "koala": qsTr("Koala"),
            "pig": qsTr("Pig"),
            "octopus": qsTr("Octopus")
        })

    Layout.fillWidth: true

    Repeater {
        model: ["", ...App.account.view.avatars]

        PlainButton {
            id: button

            required property string modelData
            readonly property bool chosen: modelData === App.account.view.avatar

            objectName: "avatar-" + modelData
            text: choice.labels[modelData]
            width: Math.floor(choice.width / 7)
            height: width
            Accessible.role: Accessible.RadioButton
            Accessible.checked: chosen
            onClicked: App.account.chooseAvatar(modelData)

            background: Rectangle {
                radius: width / 2
                color: button.hovered ? Theme.sunken : "transparent"
                border.width: button.chosen ? 2 : 0
                border.color: Theme.accentText

                Avatar {
                    anchors.centerIn: parent
                    name: choice.name
                    avatar: button.modelData
                    size: Math.max(1, button.width - 8)
                }
                FocusRing {
                    visible: button.visualFocus
                    radius: width / 2
                }
            }
        }
    }
}
