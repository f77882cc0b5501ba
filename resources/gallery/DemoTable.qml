import QtQuick
import Cavoke

// A make-believe game: `view` stands for `cavoke.view`, and `play` and `draw` for the rules.
FocusScope {
    id: table

    required property int playerCount
    required property bool multiSelect
    property var view: ({
            hand: ["RJ", "BJ", "AS", "KH", "QS", "JD", "TC", "9H", "8S", "7D", "5C", "3H", "2S"],
            discards: ["4D", "6C", "QH"],
            events: []
        })
    readonly property var deck: Array.from({length: 52}, (_, n) => "A23456789TJQK"[n % 13] + "SHCD"[n % 4])
    readonly property int steps: view.events[0]?.number ?? 0
    readonly property real cardWidth: Math.min(width / 9, height / 8)

    function play(places: var): void {
        const cards = Array.from(places, place => view.hand[place]);
        view = {hand: view.hand.filter((_, place) => !places.includes(place)), discards: view.discards.concat(cards), events: [{number: steps + 1, played: cards}]};
    }
    function draw(): void {
        view = {hand: view.hand.concat(deck[steps % 52]), discards: view.discards, events: [{number: steps + 1}]};
    }

    TableEvents {
        events: table.view.events
        onJumped: flights.clear()
        onHappened: event => {
            if (event.played)
                event.played.forEach(card => flights.fly({card, from: hand.originOf(card), to: discards.topCard}));
            else
                flights.fly({from: stock, to: hand.itemAt(hand.cards.length - 1)});
            seats.itemOf(0).say(event.played ? qsTr("Beat that!") : "");
        }
    }
    TableSeats {
        id: seats
        objectName: "seat"
        anchors.fill: parent
        anchors.margins: Theme.spaceLarge
        anchors.bottomMargin: hand.height + Theme.space
        seatWidth: table.cardWidth * 1.15
        players: ["Ann", "Bo", "Chen", "Dara", "Emil", "Femi", "Gita", "Hugo", "Ines", "Jun"].slice(0, table.playerCount).map((name, seat) => ({seat, name, bot: seat % 3 === 2}))
        ownSeat: 0
        turn: [(table.steps + 1) % table.playerCount]
        counts: [table.view.hand.length, 7, 1, 12, 4, 2, 9, 5, 3, 6]
        notes: ({3: qsTr("Dealer")})
    }
    Row {
        anchors.centerIn: seats
        spacing: table.cardWidth * 0.5

        TablePile {
            id: stock
            objectName: "stock"
            cardWidth: table.cardWidth
            count: 40
            interactive: true
            onClicked: table.draw()
        }
        TablePile {
            id: discards
            objectName: "discards"
            cardWidth: table.cardWidth
            cards: table.view.discards
        }
    }
    TableHand {
        id: hand
        objectName: "hand"
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.space
        width: parent.width
        focus: true
        cardWidth: table.cardWidth * 1.2
        cards: table.view.hand
        multiSelect: table.multiSelect
        onActivated: index => table.play([index])
        onAccepted: {
            if (selection.length > 0)
                table.play(selection);
        }
        onMultiSelectChanged: selection = []
    }
    TableFlights {
        id: flights
        objectName: "flights"
        anchors.fill: parent
    }
}
