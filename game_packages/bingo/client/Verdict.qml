pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "round.js" as Round

// Who won and with which numbers, in the caller's place.
Item {
    id: verdict

    required property var view
    required property var players
    // Why the server ended the round, if it did.
    property string note
    readonly property bool narrow: width < Look.px(460)
    readonly property bool won: view.winners.length > 0

    function headline(): string {
        if (!won)
            return view.event === "unclaimed" ? qsTr("Nobody called Bingo") : qsTr("The round is over");
        const mine = view.winners.includes(view.seat);
        const names = view.winners.filter(seat => seat !== view.seat).map(seat => Round.nameOf(players, seat));
        if (view.winners.length === 1)
            return mine ? qsTr("Bingo! You win") : qsTr("Bingo! %1 wins").arg(names[0]);
        if (view.winners.length === 2)
            return Round.fill(qsTr("%1 and %2 share the win"), ...(mine ? [qsTr("You"), names[0]] : names));
        return mine ? qsTr("You share the win with %1 others").arg(names.length) : qsTr("%1 players share the win").arg(names.length);
    }

    function detail(): string {
        if (!won)
            return note || (view.event === "unclaimed" ? qsTr("The drum ran out, so nobody wins.") : "");
        const filledOn = Math.max(...view.winning_cards[0].map(number => view.called.indexOf(number))) + 1;
        const full = qsTr("The card was full after %1 balls.").arg(filledOn);
        if (view.seat === null || view.winners.includes(view.seat) || view.left.includes(view.seat))
            return full;
        const lacking = view.card.filter(number => !view.called.includes(number));
        if (lacking.length === 0)
            return full + " " + qsTr("Yours was full too!");
        return full + " " + (lacking.length > 3 ? qsTr("You were %1 short.").arg(lacking.length) : qsTr("You needed %1.").arg(lacking.join(", ")));
    }

    Column {
        id: lines
        anchors.centerIn: parent
        width: verdict.width - Look.px(verdict.narrow ? 16 : 32)
        spacing: Look.px(4)

        PlainLabel {
            objectName: "verdict"
            width: parent.width
            text: verdict.headline()
            horizontalAlignment: Text.AlignHCenter
            elide: Text.ElideMiddle
            color: verdict.won ? Look.gold : Look.stageInk
            font.pixelSize: Look.px(24)
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Look.px(12)
            font.bold: true
        }
        PlainLabel {
            objectName: "verdictDetail"
            width: parent.width
            text: verdict.detail()
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            maximumLineCount: 2
            color: Look.mutedStageInk
            font.pixelSize: Look.px(13)
        }
        Row {
            visible: verdict.won
            anchors.horizontalCenter: parent.horizontalCenter
            topPadding: Look.px(4)
            spacing: Look.px(verdict.narrow ? 3 : 6)

            Repeater {
                model: verdict.view.winning_cards[Math.max(0, verdict.view.winners.indexOf(verdict.view.seat))] ?? []

                Ball {
                    required property int modelData

                    width: Math.min(Look.px(42), Math.floor((lines.width - Look.px(24)) / 9))
                    number: modelData
                }
            }
        }
    }
}
