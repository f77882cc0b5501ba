import QtQuick
import Cavoke

// The result, after a moment in which to see the last move.
TableResult {
    id: ending

    readonly property bool over: !!cavoke.result
    property bool seen: false

    objectName: "result"
    shown: over && seen
    rows: cavoke.players.map(player => {
        const winners = cavoke.result?.winners ?? [];
        const winner = winners.includes(player.seat);
        const score = !cavoke.result?.decided ? "" : winner ? "1" : winners.length > 0 ? "0" : "½";
        return {name: player.name, bot: player.bot, detail: player.seat === 0 ? qsTr("White") : qsTr("Black"), score, winner};
    })
    onOverChanged: seen = false

    Timer {
        interval: 4 * Theme.slow
        running: ending.over && !ending.seen
        onTriggered: {
            const winners = cavoke.result.winners;
            const sound = winners.length === 0 ? "draw" : cavoke.seat < 0 || winners.includes(cavoke.seat) ? "win" : "lose";
            cavoke.playSound(`sounds/${sound}.wav`);
            ending.seen = true;
        }
    }
}
