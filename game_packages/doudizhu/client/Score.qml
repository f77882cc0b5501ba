pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "picking.mjs" as Picking
import "wording.mjs" as Wording

// The end of a deal: who won, what was left, and how the stake came about.
TableResult {
    id: score

    required property var view
    readonly property bool scored: view.turn === null
    readonly property bool endsMatch: view.phase === "over" && view.deals > 1
    readonly property var winners: Wording.winnersIn(view, cavoke.result)
    readonly property var outcome: scored ? Wording.outcome(view, cavoke.players, winners) : null
    readonly property var lines: scored ? Wording.stakeLines(view) : []

    function rowOf(player: var, seat: int): var {
        const [points, total] = [Wording.signed(player.points), Wording.signed(player.total)];
        const aside = endsMatch ? qsTr(", last deal %1").arg(points) : view.deals > 1 ? qsTr(", total %1").arg(total) : "";
        const person = Wording.personAt(cavoke.players, seat);
        return {
            name: person.name,
            bot: person.bot,
            detail: (seat === view.landlord ? qsTr("Landlord") : qsTr("Peasant")) + aside,
            cards: Picking.shown(player.left).reverse(),
            score: endsMatch ? total : points,
            winner: winners.includes(seat)
        };
    }

    objectName: "score"
    title: outcome?.title ?? ""
    subtitle: outcome?.subtitle ?? ""
    celebrates: outcome?.won ?? false
    rows: scored ? view.players.map((player, seat) => rowOf(player, seat)).sort((a, b) => b.winner - a.winner) : []
    actionText: view.phase === "scored" && cavoke.myTurn ? qsTr("Next deal") : ""

    Item {
        width: parent.width
        height: sum.height + 2 * Theme.spaceSmall + Theme.space

        Rectangle {
            anchors.fill: parent
            anchors.topMargin: Theme.spaceSmall
            radius: Theme.radius
            color: Theme.sunken
        }
        Column {
            id: sum
            x: Theme.space
            y: 2 * Theme.spaceSmall + 2
            width: parent.width - 2 * x
            spacing: Theme.spaceTiny

            Repeater {
                model: score.lines

                PlainLabel {
                    id: line

                    required property var modelData
                    required property int index

                    width: sum.width
                    rightPadding: figure.width
                    text: modelData[0]
                    font.bold: index === score.lines.length - 1

                    PlainLabel {
                        id: figure
                        anchors.right: parent.right
                        text: line.modelData[1]
                        font: line.font
                    }
                }
            }
            PlainLabel {
                width: parent.width
                text: qsTr("The landlord wins or loses it twice, each peasant once.")
                color: Theme.mutedText
                font.pixelSize: Theme.fontSmall
                wrapMode: Text.Wrap
            }
        }
    }
}
