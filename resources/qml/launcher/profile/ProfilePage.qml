import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"
import "../history"

ScrollPage {
    id: page

    widest: 1120

    PlayerCard {}
    Columns {
        main: [
            Card {
                RowLayout {
                    visible: !games.empty

                    Heading {
                        text: qsTr("Latest games")
                    }
                    ActionButton {
                        objectName: "openHistory"
                        iconName: "clock"
                        text: qsTr("History")
                        onClicked: App.history.open("", "")
                    }
                }
                GameList {
                    id: games
                }
            },
            Repeater {
                model: App.history.view.records

                RecordCard {}
            }
        ]
        side: AccountCard {}
    }
    PasswordSheet {}
}
