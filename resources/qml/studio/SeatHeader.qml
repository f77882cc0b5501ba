import QtQuick
import QtQuick.Layouts
import Cavoke
import "../launcher/controls"

Item {
    id: header

    required property Session session
    required property var entry
    property bool enlarged
    property bool showsButtons
    // The marks and the clock get a row of their own.
    property bool stacked
    readonly property color ink: entry.toMove ? Theme.accentInk : Theme.text
    readonly property list<string> levels: session.view.botLevels
    readonly property bool hasClock: session.view.clocks[entry.seat] !== undefined
    readonly property var choices: {
        const seat = entry.seat;
        const playedBy = (text, level) => [text, "SetPlayer", { seats: [seat], bot_level: level }];
        const bots = levels.map(level => playedBy(level ? qsTr("Bot: %1").arg(level) : qsTr("Bot"), level));
        const once = bots.length ? [[qsTr("Let the bot move once"), "MoveByBot", { seat }]] : [];
        const isTimed = hasClock && entry.toMove;
        const timed = isTimed ? [[qsTr("Skip to 10 s left"), "RunClockDown", { seat }], [qsTr("Let the flag fall"), "Flag", { seat }]] : [];
        return [playedBy(qsTr("By hand"), null), ...bots, ...once, ...timed, [qsTr("Leave the game"), "Leave", { seat }]];
    }

    signal chosen
    signal resizeAsked

    implicitHeight: row.height + (stacked ? 22 : 0)

    HoverHandler {
        id: pointer
    }
    MouseArea {
        anchors.fill: parent
        onPressed: header.chosen()
        onDoubleClicked: header.resizeAsked()
    }
    RowLayout {
        id: row
        x: 5
        width: header.width - 8
        height: header.showsButtons ? 32 : 26
        spacing: 0

        SeatChip {
            seat: header.entry.seat
            name: header.entry.name
            Layout.rightMargin: 6
        }
        PlainLabel {
            objectName: "name" + header.entry.seat
            text: header.entry.name
            color: header.ink
            font.pixelSize: 13
            font.bold: true
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
        }
        Item {
            id: between
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
        PlainLabel {
            objectName: "score" + header.entry.seat
            visible: text !== ""
            text: header.entry.score
            color: header.ink
            font.pixelSize: 13
            font.bold: true
            Layout.leftMargin: Theme.spaceTiny
            Layout.rightMargin: Theme.spaceSmall
        }
        Item {
            id: clockPlace
            visible: header.hasClock && !header.stacked
            implicitWidth: clock.width + Theme.spaceTiny
        }
        VectorIcon {
            visible: header.entry.won || (header.entry.bot && !header.showsButtons)
            name: header.entry.won ? "trophy" : "bot"
            color: header.entry.won ? Theme.success : header.ink
            size: 16
            Layout.rightMargin: Theme.spaceTiny
        }
        SmallButton {
            objectName: "player" + header.entry.seat
            visible: header.showsButtons && header.entry.seat >= 0 && !header.session.view.bare
            text: header.entry.bot ? qsTr("Played by a bot") : qsTr("Played by hand")
            iconName: header.entry.bot ? "bot" : "person"
            ink: header.ink
            implicitHeight: row.height - 4
            onClicked: menu.visible = !menu.visible

            ChoiceList {
                id: menu
                options: header.choices.map(choice => choice[0])
                current: header.entry.bot ? 1 + header.levels.indexOf(header.entry.level) : 0
                onPicked: index => header.session.ask(header.choices[index][1], header.choices[index][2])
            }
        }
        SmallButton {
            objectName: "enlarge" + header.entry.seat
            // In a narrow tile the name needs the room.
            visible: header.showsButtons && (header.width > 160 || pointer.hovered)
            text: header.enlarged ? qsTr("Show all seats (F7)") : qsTr("Enlarge (F7)")
            iconName: header.enlarged ? "shrink" : "enlarge"
            ink: header.ink
            implicitHeight: row.height - 4
            onClicked: header.resizeAsked()
        }
    }
    PlainLabel {
        objectName: "marks" + header.entry.seat
        x: header.stacked ? 8 : row.x + between.x + 6
        y: header.stacked ? row.height - 5 : 0
        width: header.stacked ? (header.hasClock ? clock.x : header.width) - x - 2 : between.width - 6
        height: header.height - y
        text: [header.entry.toMove && qsTr("to move"), header.entry.won && qsTr("won"), header.entry.rank && qsTr("rank %1").arg(header.entry.rank), header.entry.left && qsTr("left"), header.entry.team, header.entry.role].filter(Boolean).join(" · ")
        color: header.entry.toMove ? Theme.accentInk : Theme.mutedText
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.Wrap
        font.pixelSize: Theme.fontSmall
        fontSizeMode: Text.Fit
        minimumPixelSize: 10
    }
    TableClock {
        id: clock
        objectName: "clock" + header.entry.seat
        x: header.stacked ? header.width - width - 5 : row.x + clockPlace.x
        y: header.height - height - 4
        height: header.stacked ? 20 : row.height - 8
        clocks: header.session.view.clocks
        seat: header.entry.seat
    }
}
