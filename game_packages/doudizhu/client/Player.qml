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
        x: player.avatar.x + player.avatar.width / 2
        y: player.avatar.y
        scale: player.held.role ? player.avatar.width / 40 : 0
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
