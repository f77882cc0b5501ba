pragma ComponentBehavior: Bound
import QtQuick
import "parts/ring.js" as Ring

// One player: face, name, cards held, and a ring of light on their turn. It scales with its width.
Item {
    id: seat

    property string name
    property bool bot: false
    property bool active: false
    // -1 shows no cards.
    property int count: -1
    property string note
    property Component back
    // The name goes beside the face, in a strip of a fixed height.
    property bool compact: false
    readonly property real cardWidth: _size * 0.29
    // For a game that adds marks of its own.
    readonly property Item avatar: face
    readonly property Item namePlate: plate

    readonly property real _size: compact ? 74 : width
    readonly property bool _wraps: Theme.touch || compact

    // A speech bubble, for a moment. "" takes it away.
    function say(text: string): void {
        if (text !== "")
            speech.text = text;
        speaking.running = false;
        speaking.running = text !== "";
    }

    width: 92
    height: compact ? Ring.compactHeight : Ring.seatHeight(width, Theme.touch)
    z: bubble.visible ? 1 : 0
    Accessible.role: Accessible.StaticText
    Accessible.name: [name, count >= 0 ? qsTr("cards: %1").arg(count) : "", note, active ? qsTr("to play") : ""].filter(part => part).join(", ")

    Repeater {
        model: seat.compact ? 0 : Math.max(0, Math.min(3, seat.count))

        TableCard {
            required property int index

            x: seat.width * (0.5 + 0.045 * index)
            y: seat.width * 0.1
            width: seat.cardWidth
            rotation: 4 + 11 * index
            transformOrigin: Item.Bottom
            back: seat.back
        }
    }
    Rectangle {
        anchors.centerIn: face
        width: face.width + 2 * Math.round(seat._size * (seat.active ? 0.085 : 0.02))
        height: width
        radius: face.radius + (width - face.width) / 2
        color: Qt.alpha(Theme.accent, 0.3)

        Behavior on width {
            NumberAnimation {
                duration: Theme.quick
            }
        }
    }
    Rectangle {
        anchors.fill: face
        anchors.margins: -Math.round(seat._size * (seat.active ? 0.04 : 0.02))
        radius: face.radius - anchors.margins
        color: seat.active ? Theme.accent : Theme.feltInk
    }
    Avatar {
        id: face
        x: seat.compact ? 5 : Math.round(seat.width * (seat.count >= 0 ? 0.37 : 0.5) - size / 2)
        y: Math.round(seat._size * 0.08)
        size: 2 * Math.round(seat._size * 0.22)
        name: seat.name
        bot: seat.bot
    }
    Rectangle {
        visible: seat.count >= 0
        x: Math.round((seat.compact ? 38 : seat.width * 0.83) - width / 2)
        y: Math.round(seat._size * 0.29)
        width: Math.max(height, number.width + height * 0.4)
        height: Math.round(seat._size * 0.25)
        radius: height / 2
        color: seat.count === 1 ? "#d0342c" : "#fffdf8"
        border.color: "#55000000"

        PlainLabel {
            id: number
            anchors.centerIn: parent
            text: seat.count
            color: seat.count === 1 ? "white" : "#1b2624"
            font.pixelSize: Math.max(Theme.touch ? 12 : 11, seat._size * 0.155)
            font.bold: true
        }
    }
    Rectangle {
        id: plate
        x: seat.compact ? 52 : Math.round((seat.width - width) / 2)
        y: Math.round(seat.compact ? (seat.height - height - (seat.note ? remark.height : 0)) / 2 : seat.width * 0.55)
        width: Math.max(seat._size * 0.7, label.width + (seat._wraps ? 8 : 10))
        height: label.height + 4
        radius: label.lineCount > 1 ? Theme.radius : height / 2
        color: seat.active ? Theme.accent : "#d90a1a19"

        PlainLabel {
            id: label
            anchors.centerIn: parent
            width: Math.min(implicitWidth, seat.width - (seat.compact ? 60 : seat._wraps ? 8 : 12))
            text: seat.name
            // Nobody can hover for the rest of a name, or widen the window.
            wrapMode: seat._wraps ? Text.Wrap : Text.NoWrap
            maximumLineCount: seat._wraps ? 3 : 1
            lineHeight: seat._wraps && seat.name.length > 10 ? 0.9 : 1
            horizontalAlignment: seat._wraps ? Text.AlignHCenter : undefined
            color: seat.active ? Theme.accentInk : Theme.feltInk
            font.pixelSize: Math.max(seat._wraps && seat.name.length <= 16 ? 12 : 11, seat._size * 0.125)
            font.bold: seat.active && !seat._wraps
        }
    }
    PlainLabel {
        id: remark
        x: seat.compact ? plate.x + 4 : 0
        y: plate.y + plate.height + 1
        width: parent.width - x
        horizontalAlignment: seat.compact ? Text.AlignLeft : Text.AlignHCenter
        text: seat.note
        color: Theme.feltInk
        font.pixelSize: Math.max(Theme.touch ? 12 : 10, seat._size * 0.115)
    }

    Timer {
        id: speaking
        interval: 1900
    }
    Rectangle {
        id: bubble
        // Kept within the parent, for seats at its edge.
        x: Math.max(-seat.x, Math.min(seat.compact ? plate.x : (seat.width - width) / 2, (seat.parent?.width ?? 0) - seat.x - width))
        y: seat.compact ? (seat.height - height) / 2 : plate.y + 2
        width: speech.width + height * 0.7
        height: speech.height * 1.55
        radius: height * 0.35
        color: "#fffdf8"
        scale: speaking.running ? 1 : 0
        visible: scale > 0
        transformOrigin: Item.Top

        Behavior on scale {
            NumberAnimation {
                duration: Theme.slow
                easing.type: speaking.running ? Easing.OutBack : Easing.OutCubic
            }
        }

        Rectangle {
            x: seat.compact ? -width * 0.4 : face.x + face.width / 2 - bubble.x - width / 2
            y: seat.compact ? (parent.height - height) / 2 : -height * 0.4
            width: parent.height * 0.36
            height: width
            rotation: 45
            antialiasing: true
            color: parent.color
        }
        PlainLabel {
            id: speech
            anchors.centerIn: parent
            color: "#1b2624"
            font.pixelSize: Math.max(12, seat._size * 0.15)
            font.bold: true
        }
    }
}
