import Cavoke
import "art.js" as Art

TableArt {
    required property string card

    layers: Art.face(card)
}
