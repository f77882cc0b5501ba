pragma ComponentBehavior: Bound
import QtQuick
import Cavoke
import "paths.js" as Paths

// One die, drawn on 100 by 100 and scaled to its width.
Item {
    id: die

    // 0 is hidden.
    required property int value
    required property int sides
    required property color color
    required property color ink
    required property Component face
    property bool dimmed: false
    property bool held: false
    readonly property bool rolling: tumble.running
    // While it tumbles it shows other faces, but a hidden die shows none.
    readonly property int shownValue: rolling && value > 0 && _left > 0.2 ? 1 + (value + _salt + Math.floor(_left * 9) * 5) % sides : value

    // How much of the tumble is left, from 1 to 0.
    property real _left: 0
    property real _turn: 0
    property int _salt: 0

    function roll(duration: int): void {
        _turn = (Math.random() < 0.5 ? -1 : 1) * (300 + 200 * Math.random());
        _salt = Math.floor(Math.random() * sides);
        tumble.duration = duration;
        tumble.restart();
    }
    function stop(): void {
        tumble.complete();
    }
    function _pips(): string {
        const [corners, others] = [[[-1, 1], [1, -1]], [[-1, -1], [1, 1]]];
        const spots = [shownValue % 2 ? [[0, 0]] : [], shownValue >= 2 ? corners : [], shownValue >= 4 ? others : [], shownValue === 6 ? [[-1, 0], [1, 0]] : []];
        return [].concat(...spots).map(([x, y]) => Paths.oval(23 * x, 24 * y, shownValue === 1 ? 14 : 9.5)).join("");
    }

    height: width

    NumberAnimation {
        id: tumble
        target: die
        property: "_left"
        from: 1
        to: 0
        easing.type: Easing.OutQuad
    }
    Item {
        x: (die.width - width) / 2
        y: (die.height - height) / 2 - die.width * 0.5 * die._left * Math.abs(Math.sin(die._left * 2.5 * Math.PI))
        width: 100
        height: 100
        scale: die.width / 100
        rotation: die._turn * die._left
        opacity: die.dimmed ? 0.48 : 1

        Behavior on opacity {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        TableArt {
            readonly property color body: die.value > 0 ? die.color : Qt.hsva(Math.max(0, die.color.hsvHue), die.color.hsvSaturation, Math.min(die.color.hsvValue, 0.4 + 0.25 * die.color.hsvSaturation))

            x: 50
            y: 50
            layers: [
                {path: Paths.panel(104, 102, 24), y: 4, fill: "#30000000"},
                {path: Paths.panel(100, 100, 22), fill: Qt.darker(body, 1.35)},
                {path: Paths.panel(97, 91, 21), y: -3.2, fill: body}
            ].concat(die.held ? [{path: Paths.panel(106, 106, 25), stroke: Theme.accentInk, width: 12}, {path: Paths.panel(106, 106, 25), stroke: Theme.accent, width: 8}] : [])
        }
        TableArt {
            x: 50
            y: 47
            layers: die.value === 0 ? [{path: "M-13 -13C-13 -30 14 -30 14 -13C14 -3 0 -3 0 8", stroke: "#e6ffffff", width: 9}, {path: Paths.oval(0, 23, 5.5), fill: "#e6ffffff"}]
                : !die.face && die.sides <= 6 ? [{path: die._pips(), fill: die.ink}] : []
        }
        PlainLabel {
            visible: die.value > 0 && !die.face && die.sides > 6
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -3
            text: die.shownValue
            color: die.ink
            font.pixelSize: die.shownValue > 99 ? 40 : 54
            font.bold: true
            Accessible.ignored: true
        }
        Repeater {
            model: die.value > 0 && die.face ? [{value: die.shownValue}] : []
            delegate: die.face
        }
    }
}
