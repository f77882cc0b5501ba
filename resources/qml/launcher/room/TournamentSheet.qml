pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import ".."
import "../controls"

Sheet {
    id: sheet

    readonly property var setup: App.room.view.tournamentSetup
    readonly property var chosen: setup.view
    readonly property int rounds: chosen.knockout ? Math.ceil(Math.log2(Math.max(1, chosen.playerCount))) : chosen.playerCount - 1 + chosen.playerCount % 2

    title: qsTr("%1 tournament").arg(App.room.view.gameName)
    visible: chosen.asking
    width: 520
    onDismissed: setup.close()

    Heading {
        text: sheet.title
    }
    ScrollPage {
        // It brings a margin of its own.
        Layout.margins: -margin
        Layout.topMargin: -Theme.space
        Layout.bottomMargin: -Theme.spaceTiny
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, (sheet.T.Overlay.overlay?.height ?? 0) - 170 - problem.height * problem.visible)

        Segments {
            objectName: "format"
            options: [qsTr("Knockout"), qsTr("Round robin")]
            current: sheet.chosen.knockout ? 0 : 1
            Layout.fillWidth: true
            onPicked: index => sheet.setup.setKnockout(index === 0)
        }
        Caption {
            text: sheet.chosen.knockout ? qsTr("The winners go on to a final. A drawn game is played again.") : qsTr("Everyone plays everyone once. A win gives a point, and a draw half.")
            wrapMode: Text.Wrap
            Layout.topMargin: -Theme.spaceSmall
        }
        Tiles {
            id: tiles
            narrowest: 200
            spacing: Theme.spaceSmall

            Repeater {
                model: sheet.chosen.people

                Rectangle {
                    id: person

                    required property var entry

                    width: tiles.tileWidth
                    height: 44
                    radius: Theme.radius + 2
                    color: entry.plays ? Theme.background : "transparent"
                    border.color: Theme.border

                    RowLayout {
                        anchors.fill: parent
                        anchors.leftMargin: Theme.spaceSmall
                        anchors.rightMargin: Theme.spaceSmall
                        spacing: Theme.spaceSmall

                        Avatar {
                            name: person.entry.name
                            avatar: person.entry.avatar
                            size: 26
                        }
                        TwoLines {
                            title: person.entry.name
                            strong: false
                            detail: person.entry.present ? "" : qsTr("Away")
                        }
                        Toggle {
                            objectName: "plays"
                            text: qsTr("%1 plays").arg(person.entry.name)
                            on: person.entry.plays
                            onClicked: sheet.setup.setPlays(person.entry.userId, !on)
                        }
                    }
                }
            }
        }
        ChoiceRow {
            objectName: "break"
            label: qsTr("Break between rounds")
            options: sheet.chosen.breaks.map(seconds => seconds ? Words.duration(seconds) : qsTr("No break"))
            current: sheet.chosen.breaks.indexOf(sheet.chosen.breakSeconds)
            onPicked: index => sheet.setup.setBreak(sheet.chosen.breaks[index])
        }
        Caption {
            text: sheet.chosen.getsAClock ? qsTr("Each table uses the room's set-up. That has no time limit, so turns get one, and no table holds up the others.") : qsTr("Each table uses the room's set-up and time limit.")
            wrapMode: Text.Wrap
            Layout.topMargin: -Theme.spaceSmall
        }
    }
    Remark {
        id: problem
        objectName: "tournamentProblem"
        text: sheet.chosen.obstacle || sheet.chosen.problem
        tone: sheet.chosen.obstacle ? Theme.warning : Theme.danger
    }
    RowLayout {
        spacing: Theme.spaceSmall

        Paragraph {
            objectName: "tournamentSize"
            visible: true
            text: sheet.chosen.playerCount < 2 ? "" : Words.players(sheet.chosen.playerCount, sheet.chosen.playerCount, null) + " · " + (sheet.rounds === 1 ? qsTr("1 round") : qsTr("%n rounds", "", sheet.rounds))
        }
        ActionButton {
            objectName: "cancelTournament"
            text: qsTr("Cancel")
            onClicked: sheet.dismissed()
        }
        ActionButton {
            objectName: "startTournament"
            kind: ActionButton.Primary
            enabled: sheet.chosen.obstacle === ""
            busy: sheet.chosen.busy
            text: qsTr("Start")
            horizontalPadding: 28
            onClicked: sheet.setup.start()
        }
    }
}
