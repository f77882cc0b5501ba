pragma ComponentBehavior: Bound
import QtQuick

// Black on white in any theme, with whole pixels for each module, so that every camera reads it.
Rectangle {
    id: code

    // Texts in which "1" is a dark module.
    property list<string> rows
    property real widest: 200
    readonly property int margin: 4
    readonly property int modules: rows.length + 2 * margin
    readonly property int unit: Math.max(1, Math.floor(widest / modules))
    readonly property var runs: {
        const found = [];
        Array.from(rows).forEach((row, y) => row.replace(/1+/g, (run, x) => found.push({x, y, length: run.length})));
        return found;
    }

    implicitWidth: modules * unit
    implicitHeight: implicitWidth
    radius: 2 * unit
    color: "white"
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("QR code for phones")

    Repeater {
        model: code.runs

        Rectangle {
            required property var modelData

            x: (code.margin + modelData.x) * code.unit
            y: (code.margin + modelData.y) * code.unit
            width: modelData.length * code.unit
            height: code.unit
            color: "black"
        }
    }
}
