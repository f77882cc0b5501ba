import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke
import ".."
import "../controls"

Sheet {
    id: sheet

    readonly property var model: App.friends.view.challenge
    readonly property var asked: model.view

    width: 520
    title: qsTr("Challenge %1").arg(asked.name)
    visible: asked.open
    onDismissed: model.close()

    RowLayout {
        spacing: Theme.space

        Avatar {
            name: sheet.asked.name
            avatar: sheet.asked.avatar
            size: 44
        }
        ColumnLayout {
            spacing: 1

            Heading {
                text: sheet.title
                wrapMode: Text.Wrap
            }
            Caption {
                text: sheet.asked.online ? qsTr("They are online.") : qsTr("They are offline. The challenge waits for them.")
                wrapMode: Text.Wrap
            }
        }
    }
    Spinner {
        visible: sheet.asked.loading
        Layout.alignment: Qt.AlignHCenter
        Layout.margins: Theme.spaceLarge
    }
    ScrollPage {
        visible: sheet.asked.games.length > 0
        margin: Theme.space
        focus: false
        implicitHeight: Math.min(contentHeight, (sheet.T.Overlay.overlay?.height ?? 540) - 250)
        Layout.fillWidth: true
        Layout.margins: -margin
        Layout.topMargin: 0
        Layout.bottomMargin: 0

        ColumnLayout {
            spacing: Theme.spaceSmall

            ChoiceRow {
                objectName: "challengeGame"
                label: qsTr("Game")
                help: sheet.asked.withBots ? qsTr("The computer plays the other seats.") : ""
                options: sheet.asked.games
                current: sheet.asked.game
                onPicked: index => sheet.model.setGame(index)
            }
            ClockForm {
                clock: sheet.asked.clock
                onPicked: (bank, increment) => sheet.model.setClock(bank, increment)
                onDaysPicked: days => sheet.model.setDays(days)
            }
            Caption {
                text: sheet.asked.turnSeconds ? qsTr("Each turn may take %1, as last time.").arg(Words.exactDuration(sheet.asked.turnSeconds)) : ""
                wrapMode: Text.Wrap
            }
            SettingsForm {
                form: sheet.asked.form
            }
        }
    }
    Remark {
        objectName: "challengeProblem"
        text: sheet.asked.problem
    }
    RowLayout {
        spacing: Theme.spaceSmall
        Layout.alignment: Qt.AlignRight

        ActionButton {
            objectName: "cancelChallenge"
            text: qsTr("Cancel")
            onClicked: sheet.model.close()
        }
        ActionButton {
            objectName: "sendChallenge"
            kind: ActionButton.Primary
            text: qsTr("Send challenge")
            enabled: sheet.asked.games.length > 0
            busy: sheet.asked.busy
            onClicked: sheet.model.send()
        }
    }
}
