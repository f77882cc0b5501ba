pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "round.js" as Round

// Everyone, closest to a full card first. A phone keeps names whole, and shows as many as fit.
Panel {
    id: standings

    required property var view
    required property var players
    property bool animated
    readonly property var ranking: Round.ranking(view)
    readonly property int mostRows: Math.max(1, Math.floor(room / Look.px(32)))
    readonly property var shown: Theme.touch ? Round.leaders(view, columns * mostRows) : ranking
    readonly property real room: height - headHeight - Look.px(6)
    readonly property int columns: (Theme.touch ? ranking.length > mostRows && width > Look.px(300) : ranking.length * Look.px(19) > room) ? 2 : 1
    readonly property int rows: Math.max(1, Math.ceil(shown.length / columns))
    readonly property real across: (width - Look.px(12)) / columns
    readonly property real down: Math.min(Look.px(52), room / rows)

    title: shown.length < ranking.length ? qsTr("%1 players").arg(ranking.length) : qsTr("Players")
    note: qsTr("to go")

    Repeater {
        model: standings.view.marks.length

        Standing {
            required property int index
            readonly property int rank: standings.shown.indexOf(index)

            objectName: "standing" + index
            visible: rank >= 0
            x: Look.px(7) + Math.floor(rank / standings.rows) * standings.across
            y: standings.headHeight + 1 + rank % standings.rows * standings.down
            width: standings.across - Look.px(2)
            height: standings.down - (standings.down > Look.px(28) ? Look.px(4) : Look.px(2))
            name: Round.nameOf(standings.players, index)
            bot: standings.players.some(player => player.seat === index && player.bot)
            own: index === standings.view.seat
            toGo: Round.toGo(standings.view, index)
            won: standings.view.winners.includes(index)
            gone: standings.view.left.includes(index)
            penalised: standings.view.penalties[index] > 0
            animated: standings.animated
        }
    }
}
