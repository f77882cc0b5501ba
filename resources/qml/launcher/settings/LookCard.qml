import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

Card {
    id: card

    readonly property var chosen: App.preferences.view

    component Choice: ThemeTile {
        required property string theme

        chosen: App.preferences.view.theme === theme
        onClicked: App.preferences.setTheme(theme)
    }

    title: qsTr("Look")

    RowLayout {
        objectName: "theme"
        spacing: Theme.space
        uniformCellSizes: true
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Theme")

        Choice {
            theme: "system"
            text: qsTr("System")
            halves: [false, true]
        }
        Choice {
            theme: "light"
            text: qsTr("Light")
        }
        Choice {
            theme: "dark"
            text: qsTr("Dark")
            halves: [true, true]
        }
    }
    SettingRow {
        id: motion
        iconName: "pause"
        title: qsTr("Reduce motion")
        help: qsTr("Cards and pieces appear in place, without flying or shaking.")

        Toggle {
            objectName: "reducedMotion"
            text: motion.title
            on: card.chosen.reducedMotion
            onClicked: App.preferences.setReducedMotion(!on)
        }
    }
    SettingRow {
        id: language
        visible: card.chosen.languages.length > 1
        iconName: "language"
        title: qsTr("Language")
        help: qsTr("Used by the launcher and each game that is translated into it. Spanish and Chinese are machine translations.")

        Chooser {
            objectName: "language"
            label: language.title
            options: [qsTr("Automatic")].concat(card.chosen.languageNames)
            current: card.chosen.languages.indexOf(card.chosen.language) + 1
            Layout.minimumWidth: 148
            onPicked: index => App.preferences.setLanguage(card.chosen.languages[index - 1] ?? "")
        }
    }
}
