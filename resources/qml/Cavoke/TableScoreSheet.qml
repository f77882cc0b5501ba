pragma ComponentBehavior: Bound
import QtQuick
import "parts" as Parts

// Rounds down, players or teams across, and totals at the foot. Given too little height, the rounds scroll.
Rectangle {
    id: sheet

    // Each is a name, or {name, detail}.
    property var columns: []
    // Each is a list of scores by column, or {label, scores, details}. A null score is not yet made.
    property var rounds: []
    // By column.
    property var totals: _columns.map((_, column) => _rounds.reduce((sum, round) => sum + (Number(round.scores[column]) || 0), 0))
    // The column that is tinted, such as the player's own, or -1.
    property int ownColumn: -1
    // The row that is tinted and kept in view, or -1 to keep the last in view.
    property int currentRound: -1

    readonly property var _columns: Array.from(columns ?? [], column => typeof column === "string" ? {name: column} : column)
    readonly property var _rounds: Array.from(rounds ?? [], (round, index) => ({label: String(round.label ?? index + 1), scores: round.scores ?? round, details: round.details}))
    readonly property real _labelWidth: Math.min(width * 0.4, Theme.space + 6 + Math.max(metrics.advanceWidth(foot.label), ..._rounds.map(round => metrics.advanceWidth(round.label))))

    function _cells(label: string, scores: var, details: var): var {
        return _columns.map((column, index) => {
            const score = scores?.[index] ?? "";
            const text = typeof score === "number" ? String(Math.round(score * 1e6) / 1e6).replace("-", "−") : score;
            return {text, detail: details?.[index], color: score < 0 ? Theme.danger : Theme.text, name: [label, column.name, text].join(", ")};
        });
    }
    function _scrollTo(y: real): void {
        list.contentY = Math.max(0, Math.min(body.height - list.height, y));
    }
    function _follow(): void {
        const line = lines.itemAt(currentRound);
        _scrollTo(line ? line.y + (line.height - list.height) / 2 : body.height);
    }

    implicitWidth: 80 + 100 * _columns.length
    implicitHeight: head.height + body.height + foot.height
    radius: Theme.radius
    color: Theme.surface
    border.color: Theme.border
    activeFocusOnTab: list.interactive || activeFocus
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Score sheet")
    onCurrentRoundChanged: Qt.callLater(_follow)
    Keys.onPressed: event => {
        const step = {[Qt.Key_Up]: -40, [Qt.Key_Down]: 40}[event.key];
        event.accepted = list.interactive && step !== undefined;
        if (event.accepted)
            _scrollTo(list.contentY + step);
    }

    component Rule: Rectangle {
        width: parent.width
        height: 1
        color: Theme.outline
    }

    FontMetrics {
        id: metrics
        font.pixelSize: Theme.fontBody
        font.bold: true
    }
    Rectangle {
        visible: sheet.ownColumn >= 0 && sheet.ownColumn < sheet._columns.length
        x: sheet._labelWidth + sheet.ownColumn * width
        y: 1
        width: head.cellWidth
        height: sheet.height - 2
        radius: sheet.radius
        color: Qt.alpha(Theme.accent, 0.13)
    }
    Parts.ScoreLine {
        id: head
        width: sheet.width
        label: ""
        labelWidth: sheet._labelWidth
        cells: sheet._columns.map(column => ({text: column.name, detail: column.detail}))
        fontSize: cellWidth < 64 ? Theme.fontSmall : Theme.fontBody
        bold: true
        shrinks: false

        Rule {
            anchors.bottom: parent.bottom
        }
    }
    Flickable {
        id: list
        y: head.height
        width: sheet.width
        height: Math.max(0, sheet.height - head.height - foot.height)
        contentHeight: body.height
        interactive: contentHeight > height + 1
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        onHeightChanged: Qt.callLater(sheet._follow)
        onContentHeightChanged: Qt.callLater(sheet._follow)

        Column {
            id: body

            PlainLabel {
                visible: sheet._rounds.length === 0
                width: list.width
                padding: Theme.space
                text: qsTr("Nothing has been scored yet.")
                color: Theme.mutedText
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
            Repeater {
                id: lines
                model: sheet._rounds.length

                Parts.ScoreLine {
                    id: line

                    required property int index
                    readonly property var round: sheet._rounds[index] ?? {label: ""}

                    objectName: sheet.objectName + index
                    width: list.width
                    label: round.label
                    labelWidth: sheet._labelWidth
                    cells: sheet._cells(label, round.scores, round.details)

                    Rectangle {
                        visible: line.index === sheet.currentRound
                        anchors.fill: parent
                        z: -1
                        color: Qt.alpha(Theme.accent, 0.13)
                    }
                    Rule {
                        visible: line.index > 0
                        color: Theme.border
                    }
                }
            }
        }
    }
    Parts.ScrollMark {
        flickable: list
    }
    Parts.ScoreLine {
        id: foot
        objectName: sheet.objectName + "Totals"
        anchors.bottom: parent.bottom
        width: sheet.width
        label: qsTr("Total")
        labelWidth: sheet._labelWidth
        cells: sheet._cells(label, sheet.totals, null)
        fontSize: Theme.fontHeading
        bold: true

        Rule {}
    }
    FocusRing {
        visible: sheet.activeFocus
    }
}
