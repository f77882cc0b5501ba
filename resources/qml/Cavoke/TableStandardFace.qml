import QtQuick
import "parts/standardDeck.js" as Deck

// A rank of 23456789TJQKA and a suit of SHDC, such as "QH"; or a joker, "BJ" or "RJ".
Item {
    id: face

    required property string card

    width: 100
    height: 140

    TableArt {
        x: 50
        y: 70
        layers: Deck.layers(face.card)
    }
}
