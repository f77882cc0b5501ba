import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var chosen: App.preferences.view
    readonly property var account: App.account.view

    widest: 760

    PageTitle {
        text: qsTr("Settings")
    }
    Card {
        RowLayout {
            spacing: Theme.space

            Avatar {
                name: page.account.name
                avatar: page.account.avatar
                size: 36
            }
            TwoLines {
                title: qsTr("Your name")
                detail: qsTr("What others see")
                strong: false
            }
            ValueBox {
                objectName: "ownName"
                value: page.account.name
                implicitWidth: 280
                maximumLength: page.account.longestName
                autoScroll: activeFocus
                Accessible.name: qsTr("Your name")
                onCommitted: text => App.account.rename(text)
            }
        }
    }
    LookCard {}
    Card {
        title: qsTr("Sound")

        SettingRow {
            iconName: page.chosen.muted ? "mute" : "sound"
            title: qsTr("Game sounds")
            help: page.chosen.muted ? qsTr("Off") : Words.percent(page.chosen.volume)

            VolumeSlider {
                objectName: "volume"
                enabled: !page.chosen.muted
                value: page.chosen.volume
                onMoved: App.preferences.setVolume(value)
            }
            Toggle {
                objectName: "sound"
                text: qsTr("Game sounds")
                on: !page.chosen.muted
                onClicked: App.preferences.setMuted(on)
            }
        }
    }
    RelayCard {}
    ComputerCard {}
    Caption {
        text: qsTr("Cavoke Launcher %1").arg(page.chosen.version)
        horizontalAlignment: Text.AlignHCenter
    }
}
