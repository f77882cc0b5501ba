pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// The games that the history's view model lists, or why there are none.
ColumnLayout {
    id: list

    readonly property var history: App.history.view
    readonly property bool empty: history.games.count === 0
    // The session whose details show.
    property string unfolded

    spacing: 10

    RowLayout {
        objectName: "historyOffline"
        visible: list.history.unreachable.length > 0 && !(list.empty && notice.problem)
        spacing: Theme.spaceSmall

        VectorIcon {
            name: "warning"
            color: Theme.warning
        }
        Paragraph {
            text: [qsTr("Your latest games may be missing."), ...list.history.unreachable].join("\n")
            font.pixelSize: 13
        }
        IconButton {
            objectName: "retry"
            iconName: "refresh"
            text: qsTr("Try again")
            onClicked: App.history.retry()
        }
    }
    Notice {
        id: notice

        readonly property string problem: list.history.problem || (filtered ? "" : list.history.unreachable.join("\n"))
        readonly property bool filtered: list.history.total.played > 0

        visible: list.empty
        busy: list.history.loading
        iconName: problem ? "warning" : filtered ? "search" : "trophy"
        title: busy ? "" : problem ? qsTr("Your games did not load") : filtered ? qsTr("No games match") : qsTr("No games yet")
        text: busy ? "" : problem || (filtered ? "" : qsTr("Finish a game and your results will show here."))

        ActionButton {
            objectName: notice.problem ? "retry" : "leaveEmptyHistory"
            visible: !notice.busy
            text: notice.problem ? qsTr("Try again") : notice.filtered ? qsTr("Show all games") : qsTr("Find a game")
            onClicked: notice.problem ? App.history.retry() : notice.filtered ? App.history.open("", "") : App.shell.go("catalog")
        }
    }
    Repeater {
        model: list.history.games

        GameRow {
            wide: list.width > 520
            unfolded: list.unfolded === entry.sessionId
            onToggled: list.unfolded = unfolded ? "" : entry.sessionId
        }
    }
}
