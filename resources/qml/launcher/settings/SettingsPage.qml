import QtQuick
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var chosen: App.preferences.view
    readonly property var themes: ["system", "light", "dark"]

    widest: 760

    PageTitle {
        text: qsTr("Settings")
    }
    Card {
        title: qsTr("Look")

        FormRow {
            label: qsTr("Theme")

            Segments {
                objectName: "theme"
                options: [qsTr("System"), qsTr("Light"), qsTr("Dark")]
                current: page.themes.indexOf(page.chosen.theme)
                onPicked: index => App.preferences.setTheme(page.themes[index])
            }
        }
        FormRow {
            id: motion
            label: qsTr("Reduce motion")

            Toggle {
                objectName: "reducedMotion"
                text: motion.label
                on: page.chosen.reducedMotion
                onClicked: App.preferences.setReducedMotion(!on)
            }
        }
    }
    Card {
        title: qsTr("Sound")

        FormRow {
            label: qsTr("Volume")

            VolumeSlider {
                objectName: "volume"
                enabled: !page.chosen.muted
                value: page.chosen.volume
                onMoved: App.preferences.setVolume(value)
            }
        }
        FormRow {
            id: mute
            label: qsTr("Mute")

            Toggle {
                objectName: "muted"
                text: mute.label
                on: page.chosen.muted
                onClicked: App.preferences.setMuted(!on)
            }
        }
    }
    Caption {
        text: qsTr("Cavoke Launcher %1").arg(page.chosen.version)
        horizontalAlignment: Text.AlignHCenter
    }
}
