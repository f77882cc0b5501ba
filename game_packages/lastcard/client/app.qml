import QtQuick
import Cavoke
import "art.js" as Art
import "cards.js" as Cards
import "phone.js" as Phone

TableFelt {
    id: table

    // Lengths below are for a table of 540 by 560, and grow more slowly than it does.
    readonly property real fit: Math.max(0.3, Math.min(width / 540, height / 560))
    readonly property real unit: phoneUpright || phoneSideways ? 1 : fit > 1 ? Math.pow(fit, 0.85) : fit
    readonly property bool watching: model.view.seat < 0
    // Both are null in a window.
    readonly property var phone: phoneUpright || phoneSideways ? Phone.frame(width, height, cavoke.players.length, watching) : null
    readonly property var places: phone && Phone.within(phone, ring.middle)
    readonly property Component cardFace: Face {}
    readonly property Component cardBack: TableArt {
        layers: Art.back()
    }

    color: Theme.dark ? "#17404f" : "#1d6478"
    Keys.onPressed: event => {
        const act = {[Qt.Key_D]: model.draw, [Qt.Key_K]: model.keep, [Qt.Key_L]: model.call, [Qt.Key_C]: model.catchOut, [Qt.Key_X]: model.challenge, [Qt.Key_Escape]: evidence.close}[event.key];
        if (act && !event.isAutoRepeat && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)))
            act();
    }

    Game {
        id: model
    }
    Middle {
        id: middle
        visible: model.dealt
        x: (table.places?.piles.x ?? parent.width / 2) - width / 2
        y: (table.places?.piles.y ?? (ring.y + ring.seatWidth + prompt.y) / 2 + 4 * unit) - height / 2
        game: model
        unit: table.places?.piles.unit ?? table.unit * Math.min(1.3, Math.max(1, Math.min(table.width / 540, (prompt.y - ring.seatWidth) / 230) / table.unit))
        face: table.cardFace
        back: table.cardBack
    }
    Prompt {
        id: prompt
        x: Math.round(table.places?.prompt.x ?? (parent.width - width) / 2)
        y: table.places?.prompt.y ?? ring.y + ring.height - (table.watching ? ring.seatWidth + 70 * textUnit : (Theme.touch ? 106 : 96) * textUnit)
        width: table.places?.prompt.width ?? ring.width - 2 * ring.seatWidth - 8
        textHeight: table.places?.prompt.textHeight ?? 0
        keepsLeft: table.phoneSideways
        game: model
        unit: table.unit
    }
    TableSeats {
        id: ring
        objectName: "seat"
        anchors.horizontalCenter: parent.horizontalCenter
        y: table.phone?.margin ?? 8 * table.unit
        width: table.phone?.seatsWidth ?? Math.min(parent.width - 16 * table.unit, 1.35 * parent.height)
        height: table.phone?.seatsHeight ?? parent.height - y - (table.watching ? 12 : 140) * table.unit
        seatWidth: table.phone?.seatWidth ?? (players.length > 6 ? 86 : 96) * table.unit
        ownPosition: table.watching && !table.phone ? 0.5 : 0
        sides: table.phoneSideways
        players: cavoke.players
        ownSeat: model.view.seat
        turn: model.scored || cavoke.result ? [] : [model.view.current]
        counts: model.view.counts
        notes: ({[model.view.exposed]: qsTr("No call!")})
        back: table.cardBack
    }
    CallButton {
        objectName: "call"
        x: table.places?.call.x ?? ring.x + ring.width - (ring.seatWidth + width) / 2
        y: table.places?.call.y ?? ring.y + ring.height - height - 4 * table.unit
        width: table.places?.call.width ?? 72 * table.unit
        game: model
    }
    TableHand {
        id: held
        objectName: "hand"
        anchors.horizontalCenter: parent.horizontalCenter
        // Further rows push the front one partly off the table, not into the buttons.
        y: table.phone ? table.phone.handTop + (maximumHeight - height) / 2 : parent.height - height + Math.max(-6 * table.unit, Math.min(height - 142 * table.unit, 0.7 * cardWidth))
        width: table.places?.handWidth ?? Math.min(parent.width - 12 * table.unit, 1.5 * parent.height)
        maximumHeight: table.phone?.handRoom ?? 142 * table.unit
        cardWidth: table.phone ? 92 : (cards.length > 40 ? 56 : cards.length > 20 ? 66 : 76) * table.unit
        spread: 0.72
        focus: true
        face: table.cardFace
        cards: model.hand
        playable: model.myTurn && model.view.phase !== "color" ? model.view.playable : null
        describe: Cards.name
        onActivated: index => model.play(cards[index])
    }
    Director {
        id: director
        objectName: "flights"
        anchors.fill: parent
        face: table.cardFace
        back: table.cardBack
        game: model
        seats: ring
        hand: held
        stock: middle.stock
        discards: middle.discards
    }
    Evidence {
        id: evidence
        objectName: "evidence"
        anchors.horizontalCenter: parent.horizontalCenter
        y: 8 * table.unit
        width: Math.min(parent.width - 24, 420 * unit)
        game: model
        unit: table.unit
        face: table.cardFace
    }
    Refusal {
        width: parent.width
        height: table.phoneSideways ? held.y + 12 : prompt.y + 48 * prompt.textUnit
    }
    TableChooser {
        objectName: "chooser"
        shown: model.choosingColor
        title: qsTr("Choose a colour")
        // Small white letters need a darker ground than the cards have.
        options: Array.from("RYGB", color => ({
            value: color, text: Cards.colorTitle(color), color: Qt.darker(Cards.colors[color].fill, color === "Y" ? 1 : 1.22), ink: Cards.colors[color].ink, layers: [Art.sign(color, "white", 0, 0, 2)]
        }))
        // It starts on the colour that the hand has most of.
        onShownChanged: {
            const held = options.map(option => model.hand.filter(card => card[0] === option.value).length);
            if (shown)
                currentIndex = held.indexOf(Math.max(...held));
        }
        onChosen: color => model.chooseColor(color)
        onDismissed: model.wild = ""
    }
    Scores {
        objectName: "scores"
        shown: (model.scored || !!cavoke.result) && !director.lingering
        game: model
        face: table.cardFace
    }
}
