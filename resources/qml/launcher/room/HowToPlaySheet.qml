import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import ".."
import "../controls"

Sheet {
    id: sheet

    title: qsTr("How to play %1").arg(App.room.view.gameName)
    visible: App.room.view.howToPlay !== ""
    width: Math.min(680, (T.Overlay.overlay?.width ?? 0) - 48)
    onDismissed: App.room.closeHowToPlay()
    onOpened: page.contentY = 0

    RowLayout {
        Heading {
            text: sheet.title
        }
        IconButton {
            objectName: "closeHowToPlay"
            iconName: "close"
            text: qsTr("Close")
            onClicked: sheet.dismissed()
        }
    }
    ScrollPage {
        id: page
        // It brings a margin of its own.
        Layout.margins: -margin
        Layout.topMargin: -Theme.spaceSmall
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, (sheet.T.Overlay.overlay?.height ?? 0) - 150)

        Paragraph {
            objectName: "roomHowToPlay"
            // Made by how_to_play.py, which writes no tag that fetches or links.
            textFormat: Text.RichText
            text: App.room.view.howToPlay
            color: Theme.text
            elide: Text.ElideNone
            clip: true
        }
    }
}
