import QtQuick
import Cavoke

// What has just happened or should happen now, or why a move was refused.
Item {
    id: prompt

    required property Game game
    property string refusal
    readonly property var view: game.view
    readonly property string advice: {
        const taker = view.last_winner;
        if (game.lingering)
            return taker === cavoke.seat ? qsTr("You take the trick") : qsTr("%1 takes the trick").arg(game.playerAt(taker).name);
        if (game.scored || game.mayBid || cavoke.result)
            return "";
        if (!game.myTurn)
            return (view.phase === "bidding" ? qsTr("%1 is bidding") : qsTr("%1 to play")).arg(game.playerAt(view.turn).name);
        if (view.trick.length === 0)
            return view.playable.length < view.hand.length ? qsTr("Lead any card but a spade") : qsTr("Lead any card");
        const led = view.trick[0].card[1];
        if (view.playable[0]?.[1] !== led)
            return qsTr("Play any card");
        return ({S: qsTr("Play a spade"), H: qsTr("Play a heart"), D: qsTr("Play a diamond"), C: qsTr("Play a club")})[led];
    }

    height: 34
    onViewChanged: refusal = ""
    Component.onCompleted: cavoke.moveRefused.connect(reason => {
        refusal = reason;
        Accessible.announce(reason);
    })

    Rectangle {
        visible: label.text !== ""
        anchors.centerIn: parent
        width: label.contentWidth + 24
        height: label.height + 10
        radius: 13
        color: prompt.refusal ? "#ffd9d2" : prompt.game.mayPlay ? Theme.accent : "#cc081a15"

        PlainLabel {
            id: label
            objectName: "prompt"
            anchors.centerIn: parent
            width: prompt.width - 24
            text: prompt.refusal || prompt.advice
            color: prompt.refusal || prompt.game.mayPlay ? Theme.accentInk : Theme.feltInk
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            maximumLineCount: Theme.touch ? 4 : 2
            font.bold: prompt.game.mayPlay
        }
    }
}
