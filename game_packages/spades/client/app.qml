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
                // It is laid out for at least 440 by 560. A large window gets more room as well as larger things.
                readonly property real fit: Math.max(0.1, Math.min(felt.width / 440, felt.height / 560))

                width: felt.width / scale
                height: felt.height / scale
                scale: Math.min(fit, fit ** 0.8)
                transformOrigin: Item.TopLeft
                focus: true
                game: model
            }
            Outcome {
                objectName: "outcome"
                game: model
            }
        }
    }
}
