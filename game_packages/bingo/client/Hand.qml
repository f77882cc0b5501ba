import QtQuick
import "round.js" as Round

// The viewer's card and Bingo button. A spectator gets the leader's card, face down.
FocusScope {
    id: hand

    required property var view
    property bool over
    property bool animated
    readonly property bool seated: view.seat !== null
    readonly property int seat: view.seat ?? Round.ranking(view)[0] ?? -1
    readonly property int toGo: Round.toGo(view, seat)
    readonly property int penalty: view.penalties[seat] ?? 0
    readonly property bool mayAct: cavoke.myTurn && seated && !view.auto && !view.left.includes(seat)
    readonly property bool low: height < Look.px(300)
    readonly property int gap: Look.px(low ? 10 : 17)

    signal refused(string reason)

    function choose(place: int): void {
        const number = view.card[place];
        if (!view.called.includes(number)) {
            ticket.shake(place);
            refused(qsTr("%1 has not been called yet").arg(number));
        } else if (view.marks[seat][place] === "0" && !(justSent.running && justSent.place === place)) {
            justSent.place = place;
            justSent.restart();
            cavoke.sendMove("mark " + number);
        }
    }

    function caption(): string {
        if (seat < 0)
            return "";
        if (over)
            return view.winners.includes(view.seat) ? qsTr("A full house. Well played!") : qsTr("New cards next round");
        if (!seated)
            return qsTr("You are watching this round");
        if (view.left.includes(seat))
            return qsTr("You have left this round");
        if (view.auto)
            return qsTr("Your card marks itself");
        if (penalty > 0)
            return penalty === 1 ? qsTr("False call: wait for one more ball") : qsTr("False call: wait for %1 more balls").arg(penalty);
        return qsTr("BINGO!");
    }

    Keys.onPressed: event => {
        if (event.key === Qt.Key_B && !event.isAutoRepeat && !(event.modifiers & ~Qt.ShiftModifier))
            claim.click();
    }

    // A double click marks once.
    Timer {
        id: justSent

        property int place

        interval: 600
    }
    Ticket {
        id: ticket
        objectName: "ticket"
        width: hand.width
        height: Math.min(width + Look.px(34), hand.height - hand.gap - Look.px(hand.low ? 46 : 60))
        focus: true
        title: hand.seated ? qsTr("Your card") : hand.seat < 0 ? qsTr("Bingo") : Round.nameOf(cavoke.players, hand.seat)
        note: hand.seat < 0 ? "" : hand.toGo > 0 ? qsTr("%1 to go").arg(hand.toGo) : qsTr("Full!")
        numbers: hand.seated ? hand.view.card : hand.view.winning_cards[0] ?? []
        marks: hand.view.marks[hand.seat] ?? ""
        // Spotting the latest number is the player's own job.
        missed: hand.over ? hand.view.called : hand.view.called.slice(0, -1)
        offered: hand.mayAct
        animated: hand.animated
        onChosen: place => hand.choose(place)
    }
    ClaimButton {
        id: claim
        objectName: "claim"
        y: ticket.height + hand.gap
        width: hand.width
        height: hand.height - y - Look.px(2)
        enabled: hand.mayAct && hand.penalty === 0
        urged: hand.toGo === 0
        text: hand.caption()
        onClicked: cavoke.sendMove("bingo")
    }
}
