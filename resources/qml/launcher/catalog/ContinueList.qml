pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"
import "../inbox"

ColumnLayout {
    id: list

    property bool expanded: false
    // Whole rows, and every game in which people wait for the player.
    readonly property int shownAtFirst: tiles.columns * Math.max(1, Math.ceil(App.activity.view.withPeople / tiles.columns))

    spacing: Theme.spaceSmall

    RowLayout {
        Heading {
            text: qsTr("Continue")
        }
        ActionButton {
            visible: App.activity.view.entries.count > list.shownAtFirst
            kind: ActionButton.Quiet
            implicitHeight: 26
            ink: Theme.accentText
            text: list.expanded ? qsTr("Show fewer") : qsTr("Show all %1").arg(App.activity.view.entries.count)
            onClicked: list.expanded = !list.expanded
        }
        NextGameButton {
            implicitHeight: 30
        }
    }
    Tiles {
        id: tiles
        narrowest: 330

        Repeater {
            model: App.activity.view.entries

            Card {
                id: card

                required property var entry
                required property int index

                visible: list.expanded || index < list.shownAtFirst
                width: tiles.tileWidth
                padding: 10

                RowLayout {
                    spacing: 10

                    Cover {
                        name: card.entry.gameName || card.entry.title
                        source: App.catalog.view.covers[card.entry.gameId] ?? ""
                        implicitWidth: 56
                        implicitHeight: 56
                        Layout.alignment: Qt.AlignTop
                    }
                    ColumnLayout {
                        spacing: 2

                        RowLayout {
                            spacing: 0

                            TwoLines {
                                objectName: "continueWords"
                                title: card.entry.title
                                detail: card.entry.about
                                detailWrapMode: Text.Wrap
                            }
                            IconButton {
                                objectName: "dismiss"
                                iconName: "close"
                                implicitHeight: 28
                                ink: Theme.mutedText
                                text: card.entry.running ? qsTr("Give up this game") : qsTr("Leave this room")
                                Accessible.description: card.entry.title
                                Layout.alignment: Qt.AlignTop
                                onClicked: App.activity.dismiss(card.index)
                            }
                        }
                        RowLayout {
                            Caption {
                                text: card.entry.detail
                                color: card.entry.ourTurn ? Theme.accentText : Theme.mutedText
                                wrapMode: Text.Wrap
                                maximumLineCount: 2
                            }
                            ActionButton {
                                objectName: "resume"
                                kind: card.entry.ourTurn ? ActionButton.Primary : ActionButton.Secondary
                                implicitHeight: 32
                                horizontalPadding: 10
                                text: card.entry.running ? qsTr("Resume") : qsTr("Open")
                                Accessible.description: card.entry.title
                                onClicked: App.activity.resume(card.index)
                            }
                        }
                    }
                }
            }
        }
    }
    Heading {
        text: qsTr("All games")
        Layout.topMargin: Theme.space
        Layout.bottomMargin: -Theme.spaceSmall
    }
}
