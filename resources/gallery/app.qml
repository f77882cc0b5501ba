import QtQuick
import Cavoke

// Every part of the kit on one table. It needs no rules and no server.
TableFelt {
    id: gallery

    ControlShelf {
        id: shelf
        width: 300
        height: parent.height
        onToastWanted: toast.show(qsTr("A Toast says something in passing."))
        onChooserWanted: chooser.shown = true
        onResultWanted: result.shown = !result.shown
    }
    Item {
        anchors.fill: parent
        anchors.leftMargin: shelf.width

        DemoTable {
            anchors.fill: parent
            visible: shelf.page === "cards"
            focus: visible
            playerCount: shelf.playerCount
            multiSelect: shelf.multiSelect
        }
        FocusScope {
            anchors.fill: parent
            visible: shelf.page === "board"
            focus: visible

            DemoBoard {
                anchors.fill: parent
            }
        }
        DemoDice {
            anchors.fill: parent
            visible: shelf.page === "dice"
            focus: visible
        }
        TableChooser {
            id: chooser
            objectName: "chooser"
            title: qsTr("Choose a cloth")
            options: [
                {value: "#1c7560", color: "#1c7560", text: qsTr("Green")},
                {value: "#245a8c", color: "#245a8c", text: qsTr("Blue")},
                {value: "#7c2f3a", color: "#7c2f3a", text: qsTr("Wine")}
            ]
            onChosen: value => {
                gallery.color = value;
                shown = false;
            }
            onDismissed: shown = false
        }
        TableResult {
            id: result
            objectName: "result"
            title: qsTr("You win!")
            subtitle: qsTr("You score the cards that the others still hold.")
            celebrates: true
            rows: [
                {name: "Ann", score: "+34", winner: true},
                {name: "Bo", detail: qsTr("3 cards left"), cards: ["4C", "9H", "KS"], score: 23},
                {name: "Chen", bot: true, detail: qsTr("1 card left"), cards: ["AD"], score: 11}
            ]
            actionText: qsTr("Play on")
            onAccepted: shown = false
        }
        Toast {
            id: toast
        }
    }
}
