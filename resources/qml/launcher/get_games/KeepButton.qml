import QtQuick
import Cavoke
import ".."

ActionButton {
    // "room" or "page".
    required property string place

    objectName: "keepGame"
    visible: place === "room" ? App.keeping.view.room : App.keeping.view.page
    iconName: "save"
    text: qsTr("Keep this game")
    Accessible.description: qsTr("Install it on this computer, to play and host it yourself")
    onClicked: App.keeping.keepFrom(place)
}
