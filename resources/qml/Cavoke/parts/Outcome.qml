import QtQuick

// The game's result, put into words and rows. Outside a game's window there is no `cavoke`, and no result.
QtObject {
    readonly property var game: typeof cavoke === "undefined" ? null : cavoke // qmllint disable unqualified
    readonly property var result: game?.result ?? null
    readonly property var winners: Array.from(result?.winners ?? [])
    readonly property var players: Array.from(game?.players ?? [])
    readonly property bool won: winners.includes(game?.seat)
    readonly property string reason: result?.reason || result?.note || ""
    readonly property string title: {
        const names = players.filter(player => winners.includes(player.seat)).map(player => player.name);
        if (!result)
            return "";
        if (won)
            return qsTr("You win!");
        if (names.length === 0)
            return result.decided ? qsTr("A draw") : qsTr("Game over");
        return names.length === 1 ? qsTr("%1 wins").arg(names[0]) : qsTr("%1 win").arg(names.join(", "));
    }
    readonly property var rows: !result?.scores && !result?.ranks ? [] : players.map(player => ({
                name: player.name,
                bot: player.bot,
                score: result.scores?.[player.seat],
                place: result.ranks?.[player.seat],
                winner: winners.includes(player.seat),
                seat: player.seat
            })).sort((a, b) => (a.place ?? 1e9) - (b.place ?? 1e9) || b.winner - a.winner || (b.score ?? 0) - (a.score ?? 0) || a.seat - b.seat)
}
