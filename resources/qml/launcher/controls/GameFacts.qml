pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."

// Who made a game, and what else its author says of it.
Card {
    id: card

    required property var game
    // Further pairs of a label and its text.
    property var more: []
    readonly property var facts: [[qsTr("Author"), game.author], [qsTr("Version"), game.version], [qsTr("Licence"), game.license], [qsTr("Play time"), game.minutes ? Words.duration(60 * game.minutes) : ""]].concat(more).filter(fact => fact[1])
    readonly property var tags: game.tags ?? []
    readonly property string homepage: game.homepage ?? ""

    signal tagChosen(string tag)

    objectName: "facts"
    visible: facts.length > 0 || tags.length > 0 || homepage !== ""
    title: qsTr("About this game")
    spacing: Theme.spaceSmall

    Repeater {
        model: card.facts

        RowLayout {
            id: row

            required property var modelData

            spacing: Theme.space

            PlainLabel {
                text: row.modelData[0]
                color: Theme.mutedText
                Layout.alignment: Qt.AlignTop
            }
            Paragraph {
                text: row.modelData[1]
                color: Theme.text
                lineHeight: 1
                maximumLineCount: 3
                horizontalAlignment: Text.AlignRight
            }
        }
    }
    Flow {
        id: flow
        visible: card.tags.length > 0
        spacing: 6
        Layout.fillWidth: true
        Layout.topMargin: Theme.spaceTiny

        Repeater {
            model: card.tags

            ActionButton {
                required property int index
                required property string modelData

                objectName: "tag"
                text: card.game.tagNames?.[index] ?? modelData
                width: Math.min(implicitWidth, flow.width)
                implicitHeight: 28
                horizontalPadding: 10
                font.pixelSize: 13
                Accessible.description: qsTr("Show the games with this tag")
                onClicked: card.tagChosen(modelData)
            }
        }
    }
    ActionButton {
        objectName: "homepage"
        visible: card.homepage !== ""
        kind: ActionButton.Quiet
        ink: Theme.accentText
        iconName: "link"
        implicitHeight: 32
        // The player sees where it leads.
        text: card.homepage.split(/[\/?#]/)[2] ?? ""
        Accessible.description: qsTr("Open the game's homepage in your browser")
        Layout.fillWidth: true
        onClicked: Qt.openUrlExternally(card.homepage)
    }
}
