import QtQuick
import QtQuick.Layouts
import Cavoke

// Three throws a turn, and the pips are the score.
FocusScope {
    id: table

    property int throwsLeft: 2
    property var rounds: [[21, 17], [14, 23]]

    function thrown(): int {
        return 1 + Math.floor(6 * Math.random());
    }
    function throwAgain(): void {
        if (throwsLeft === 0) {
            rounds = rounds.concat([[dice.values.reduce((sum, value) => sum + value), 12 + 2 * thrown()]]);
            dice.selection = [];
        }
        throwsLeft = (throwsLeft + 2) % 3;
        dice.values = dice.values.map((value, index) => dice.selection.includes(index) ? value : thrown());
        dice.roll();
    }

    ColumnLayout {
        anchors.centerIn: parent
        spacing: Theme.spaceHuge

        TableDice {
            values: [0, 0, 0, 0, 0]
            dieSize: 34
            color: "#d0342c"
            Layout.alignment: Qt.AlignHCenter
        }
        TableScoreSheet {
            objectName: "sheet"
            columns: ["Ann", "Bo"]
            rounds: table.rounds
            ownColumn: 0
            Layout.preferredWidth: dice.width
            Layout.preferredHeight: 200
        }
        TableDice {
            id: dice
            objectName: "die"
            focus: true
            values: [6, 2, 5, 1, 4]
            dieSize: 64
            interactive: true
            multiSelect: true
            onAccepted: table.throwAgain()
        }
        ActionButton {
            objectName: "throw"
            text: table.throwsLeft > 0 ? qsTr("Throw the rest") : qsTr("Score, and throw all")
            iconName: "dice"
            kind: ActionButton.Primary
            focusPolicy: Qt.TabFocus
            onClicked: table.throwAgain()
            Layout.alignment: Qt.AlignHCenter
        }
    }
}
