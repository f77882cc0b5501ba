pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke

// A game's cover, and under it the screenshots that can take its place.
ColumnLayout {
    id: gallery

    required property string name
    required property string cover
    required property var screenshots
    // A layout's own width is known too late for its height.
    required property real pictureWidth
    readonly property var pictures: [cover].concat(screenshots)
    readonly property int thumbnailWidth: Math.min(104, Math.floor((pictureWidth - 16 + spacing) / pictures.length) - spacing)
    property int chosen: 0

    spacing: Theme.spaceSmall
    onNameChanged: chosen = 0

    Cover {
        objectName: "largePicture"
        name: gallery.name
        source: gallery.pictures[gallery.chosen] ?? ""
        // A screenshot is shown whole.
        fillMode: gallery.chosen ? Image.PreserveAspectFit : Image.PreserveAspectCrop
        color: gallery.chosen ? Theme.felt : Theme.colorFor(name)
        corner: Theme.radiusLarge
        backdrop: Theme.background
        Layout.fillWidth: true
        Layout.preferredHeight: Math.round(gallery.pictureWidth * 9 / 16)
    }
    Row {
        visible: gallery.screenshots.length > 0
        spacing: gallery.spacing

        Repeater {
            model: gallery.screenshots.length > 0 ? gallery.pictures.length : 0

            PlainButton {
                id: thumbnail

                required property int index
                readonly property bool chosen: index === gallery.chosen

                objectName: "thumbnail" + index
                width: gallery.thumbnailWidth
                height: Math.round(width * 10 / 16)
                padding: 4
                text: index ? qsTr("Screenshot %1").arg(index) : qsTr("Cover")
                Accessible.role: Accessible.RadioButton
                Accessible.checked: chosen
                onClicked: gallery.chosen = index

                contentItem: Cover {
                    name: gallery.name
                    source: gallery.pictures[thumbnail.index] ?? ""
                    corner: 5
                    backdrop: Theme.background
                }
                background: Rectangle {
                    z: 1
                    radius: Theme.radius
                    color: "transparent"
                    border.width: 2
                    border.color: thumbnail.chosen ? Theme.accentText : thumbnail.hovered ? Theme.outline : "transparent"

                    FocusRing {
                        visible: thumbnail.visualFocus
                    }
                }
            }
        }
    }
}
