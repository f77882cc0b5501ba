pragma ComponentBehavior: Bound
import QtQuick
import "parts" as Parts

// A row of dice, to look at, to pick from or to hold. It sets its own size.
Item {
    id: dice

    // 0 is a hidden die.
    property list<int> values
    // With more than six, the dice show numbers in place of pips.
    property int sides: 6
    property real dieSize: 56
    property real spacing: dieSize * 0.22
    // The most dice in a row; 0 is no limit.
    property int columns: 0
    property color color: "#fffdf8"
    property color ink: "#1b2624"
    // Drawn on 100 by 100 in place of the pips. Its root declares `required property int value`.
    property Component face
    // The indexes that stand out while the rest are dimmed. Null treats all alike.
    property var marked: null
    property bool interactive: false
    property bool multiSelect: false
    // The indexes of the dice that are held.
    property list<int> selection
    // The die under the keyboard's cursor.
    property int currentIndex: 0
    // What a screen reader calls a die.
    property var describe: value => value > 0 ? qsTr("Die showing %1").arg(value) : qsTr("Hidden die")
    readonly property bool rolling: landing.running

    readonly property int _across: Math.max(1, columns > 0 ? Math.min(columns, values.length) : values.length)
    readonly property int _cursor: Math.max(0, Math.min(currentIndex, values.length - 1))
    // A finger may land in the gap beside a small die.
    readonly property real _reach: Theme.touch ? Math.max(0, Math.min(spacing, Theme.controlHeight - dieSize)) / 2 : 0
    property bool _byMouse: false

    // A die was clicked, or chosen by keyboard.
    signal activated(int index)
    // Return was pressed, with `multiSelect`.
    signal accepted
    // The dice have come to rest after `roll`.
    signal rolled

    // Tumbles these dice, or all that are not held. It only decorates: `values` is what they land on.
    function roll(indexes = undefined) {
        if (Theme.reducedMotion) {
            rolled();
            return;
        }
        const moving = Array.from(indexes ?? _indexes().filter(index => !selection.includes(index)));
        moving.forEach((index, nth) => (itemAt(index) as Parts.Die)?.roll(landing.interval - 200 * (1 - (nth + 1) / moving.length)));
        landing.restart();
    }
    // Ends a roll now, without `rolled`.
    function stop(): void {
        landing.stop();
        _indexes().forEach(index => (itemAt(index) as Parts.Die)?.stop());
    }
    function itemAt(index: int): Item {
        return repeater.itemAt(index);
    }

    function _indexes(): var {
        return Array.from(values, (_, index) => index);
    }
    function _pick(index: int): void {
        if (!interactive)
            return;
        currentIndex = index;
        if (multiSelect)
            selection = _indexes().filter(each => selection.includes(each) !== (each === index));
        activated(index);
    }
    function _obey(key: int): bool {
        const confirms = key === Qt.Key_Return || key === Qt.Key_Enter;
        const target = {[Qt.Key_Left]: _cursor - 1, [Qt.Key_Right]: _cursor + 1, [Qt.Key_Home]: 0, [Qt.Key_End]: -1}[key];
        if (target !== undefined) {
            currentIndex = (target + values.length) % values.length;
            Accessible.announce(describe(values[currentIndex]));
        } else if (key >= Qt.Key_1 && key < Qt.Key_1 + Math.min(9, values.length)) {
            _pick(key - Qt.Key_1);
        } else if (key === Qt.Key_Escape && multiSelect && selection.length > 0) {
            selection = [];
        } else if (confirms && multiSelect) {
            accepted();
        } else if (confirms || key === Qt.Key_Space) {
            _pick(_cursor);
        } else {
            return false;
        }
        _byMouse = false;
        return true;
    }

    implicitWidth: values.length > 0 ? _across * (dieSize + spacing) - spacing : 0
    implicitHeight: Math.max(1, Math.ceil(values.length / _across)) * (dieSize + spacing) - spacing
    activeFocusOnTab: interactive || activeFocus
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Dice")
    onActiveFocusChanged: _byMouse = _byMouse && activeFocus
    onValuesChanged: {
        if (multiSelect && selection.some(index => index >= values.length))
            selection = selection.filter(index => index < values.length);
    }
    Keys.onPressed: event => event.accepted = interactive && values.length > 0 && _obey(event.key)

    Timer {
        id: landing
        interval: 700
        onTriggered: dice.rolled()
    }
    Repeater {
        id: repeater
        model: dice.values.length

        Parts.Die {
            id: die

            required property int index
            property real lift: held ? 0.14 : pointer.containsMouse && !Theme.touch ? 0.05 : 0

            objectName: dice.objectName + index
            x: index % dice._across * (dice.dieSize + dice.spacing)
            y: Math.floor(index / dice._across) * (dice.dieSize + dice.spacing) - lift * dice.dieSize
            width: dice.dieSize
            value: Math.max(0, dice.values[index] ?? 0)
            sides: Math.max(1, dice.sides, ...dice.values)
            color: dice.color
            ink: dice.ink
            face: dice.face
            held: dice.selection.includes(index)
            dimmed: !!dice.marked && !dice.marked.includes(index)
            Accessible.role: Accessible.ListItem
            Accessible.name: dice.describe(value)
            Accessible.selectable: dice.interactive
            Accessible.selected: held
            Accessible.onPressAction: dice._pick(index)

            Behavior on lift {
                NumberAnimation {
                    duration: Theme.quick
                }
            }

            FocusRing {
                visible: dice.interactive && dice.activeFocus && !dice._byMouse && !Theme.touch && dice._cursor === die.index
                anchors.margins: -3 - (die.held ? die.width * 0.08 : 0)
                radius: die.width * 0.22 - anchors.margins
            }
            MouseArea {
                id: pointer
                anchors.fill: parent
                anchors.margins: -dice._reach
                // A die that has risen keeps the ground it left, or it would flicker.
                anchors.bottomMargin: -dice._reach - die.lift * die.width
                visible: dice.interactive
                hoverEnabled: !Theme.touch
                cursorShape: Qt.PointingHandCursor
                onClicked: {
                    dice.forceActiveFocus();
                    dice._byMouse = true;
                    dice._pick(die.index);
                }
            }
        }
    }
}
