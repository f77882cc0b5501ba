import QtQuick
import Cavoke
import "art.mjs" as Art
import "wording.mjs" as Wording

// A seat, wearing the hat of its role.
TableSeat {
    id: player

    required property var view
    required property int seat
    readonly property var held: view.players[seat]
    readonly property var person: Wording.personAt(cavoke.players, seat)

    objectName: "player" + seat
    name: person.name
    bot: person.bot
    active: !cavoke.result && (cavoke.turn ?? [view.turn]).includes(seat)
    count: held.count
    note: Wording.roleOf(view, seat)

    TableArt {
        x: player.width * 0.37
        y: player.width * 0.075
        scale: player.held.role ? player.width / 92 : 0
        rotation: -8
        layers: Art.hats[player.held.role] ?? []

        Behavior on scale {
            NumberAnimation {
                duration: 2 * Theme.slow
                easing.type: Easing.OutBack
            }
        }
    }
}
