import QtQuick
import Cavoke
import "round.js" as Round

// The number just called, the time to the next, and those before it.
Item {
    id: caller

    required property var view
    readonly property int count: view.called.length
    readonly property bool narrow: width < Look.px(420)
    readonly property int number: view.called[count - 1] ?? 0

    function rest(): void {
        arrival.complete();
        countdown.stop();
    }

    function rollIn(): void {
        arrival.restart();
        if (view.balls_left > 0)
            countdown.start(view.draw_ms);
        else
            countdown.stop();
    }

    function tell(text: string): void {
        notice.text = text;
        noticeTime.restart();
        Accessible.announce(text);
    }

    function call(): string {
        if (count === 0)
            return qsTr("Eyes down!");
        if (view.balls_left === 0)
            return qsTr("Last ball! Any Bingo?");
        return Round.isFast(view) ? qsTr("Speed round") : Round.patter(number);
    }

    Countdown {
        id: countdown
        anchors.centerIn: ball
        width: ball.width + Look.px(20)
    }
    Ball {
        id: ball
        objectName: "calledBall"
        x: Look.px(caller.narrow ? 16 : 20)
        anchors.verticalCenter: parent.verticalCenter
        width: caller.height - Look.px(caller.narrow ? 44 : 36)
        number: caller.number
        scale: 1 - 0.7 * rail.rolling
        spin: -160 * rail.rolling
    }
    PlainLabel {
        id: words
        x: ball.x + ball.width + Look.px(caller.narrow ? 20 : 24)
        y: Look.px(13)
        width: caller.width - x - Look.px(16)
        text: caller.call()
        color: Look.stageInk
        font.pixelSize: Look.px(20)
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Look.px(12)
        font.bold: true
    }
    PlainLabel {
        visible: !noticeTime.running
        x: words.x
        y: Look.px(41)
        width: words.width
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Look.px(11)
        text: caller.count === 0 ? qsTr("The first number is on its way") : qsTr("Ball %1 of %2").arg(caller.count).arg(caller.count + caller.view.balls_left)
        color: Look.mutedStageInk
        font.pixelSize: Look.px(13)
    }
    PlainLabel {
        id: notice
        objectName: "notice"
        visible: noticeTime.running
        x: words.x
        y: Look.px(lineCount > 1 ? 37 : 41)
        width: words.width
        wrapMode: caller.narrow ? Text.Wrap : Text.NoWrap
        maximumLineCount: 2
        elide: caller.narrow ? Text.ElideRight : Text.ElideMiddle
        color: Look.gold
        font.pixelSize: Look.px(13)
        font.bold: true
    }
    Rail {
        id: rail
        x: words.x - Look.px(2)
        y: caller.height - height - Look.px(11)
        width: words.width + Look.px(4)
        height: Look.px(caller.narrow ? 42 : 48)
        numbers: caller.view.called.slice(-1 - capacity, -1).reverse()
    }

    Timer {
        id: noticeTime
        interval: 3500
    }
    NumberAnimation {
        id: arrival
        target: rail
        property: "rolling"
        from: 1
        to: 0
        duration: 420
        easing.type: Easing.OutBack
        easing.overshoot: 0.9
    }
}
