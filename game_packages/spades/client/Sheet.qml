import QtQuick
import Cavoke

// Every deal's points, and how they came about.
TableScoreSheet {
    required property Game game

    function story(score: var): string {
        const parts = score.bid > 0 ? [qsTr("Bid %1, took %2").arg(score.bid).arg(score.tricks)] : [];
        parts.push(...Array(score.nils_made).fill(qsTr("Nil made")), ...Array(score.nils_failed).fill(qsTr("Nil failed")));
        if (score.penalty > 0)
            parts.push(qsTr("Bags cost %1").arg(score.penalty));
        return parts.join(" · ");
    }

    columns: game.teams.map(team => ({name: game.teamName(team), detail: [team, team + 2].map(seat => game.playerAt(seat).name).join(", ")}))
    rounds: game.view.sheet.map(row => ({scores: game.teams.map(team => row[team].points), details: game.teams.map(team => story(row[team]))}))
    ownColumn: game.watching ? -1 : 0
}
