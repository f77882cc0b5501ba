pragma ComponentBehavior: Bound
import QtQuick
import Cavoke

TableFelt {
    id: felt

    color: Theme.dark ? "#124434" : "#176a4b"

    Loader {
        anchors.fill: parent
        focus: true
        active: !!cavoke.view?.bids

        sourceComponent: Item {
            Game {
                id: model
                view: cavoke.view
            }
            Board {
                // The least room that it is laid out in. A large window gets more room as well as larger things.
                readonly property size least: upright ? Qt.size(360, 600) : sideways ? Qt.size(760, 240) : Qt.size(440, 560)
                readonly property real fit: Math.max(0.1, Math.min(felt.width / least.width, felt.height / least.height))

                width: felt.width / scale
                height: felt.height / scale
                scale: Math.min(fit, upright || sideways ? 1 : fit ** 0.8)
                transformOrigin: Item.TopLeft
                focus: true
                game: model
                upright: felt.phoneUpright
                sideways: felt.phoneSideways
            }
            Outcome {
                objectName: "outcome"
                game: model
            }
        }
    }
}
