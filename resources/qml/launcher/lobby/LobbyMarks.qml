import QtQuick
import Cavoke
import ".."

// Over a game's cover: how many wait for it, its open rooms and its games to watch.
Column {
    id: marks

    property string gameId
    readonly property var counts: App.lobby.view.counts[gameId]

    component Mark: Badge {
        required property int count

        visible: count > 0
        tone: Theme.feltInk
        color: Theme.felt
    }

    objectName: "lobbyMarks"
    spacing: Theme.spaceTiny

    Mark {
        count: marks.counts?.queue ?? 0
        iconName: "bolt"
        text: qsTr("%L1 waiting").arg(count)
        tone: Theme.accentInk
        color: Theme.accent
    }
    Mark {
        count: marks.counts?.room ?? 0
        iconName: "enter"
        text: count === 1 ? qsTr("1 open room") : qsTr("%n open rooms", "", count)
    }
    Mark {
        count: marks.counts?.watch ?? 0
        iconName: "eye"
        text: qsTr("%L1 to watch").arg(count)
    }
}
