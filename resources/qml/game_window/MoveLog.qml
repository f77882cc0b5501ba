pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Cavoke
import "../launcher/controls" as Launcher

// What has been played, oldest first. It follows the newest line unless the player has scrolled up.
ListView {
    id: list

    // [{seat, text}], and the panel's seats.
    required property var entries
    required property var seats
    property bool following: true

    function rowsAlike(first: int): int {
        let count = 0;
        while (count < Math.min(rows.count - first, entries.length) && rows.get(first + count).words === entries[count].text && rows.get(first + count).seat === (entries[count].seat ?? -1))
            count++;
        return count;
    }
    // Rows that have not changed stay, and so does the place that is being read.
    function takeEntries(): void {
        // A long log loses its oldest line for each new one.
        if (rowsAlike(1) > rowsAlike(0))
            rows.remove(0);
        const kept = rowsAlike(0);
        if (kept < rows.count)
            rows.remove(kept, rows.count - kept);
        for (const entry of entries.slice(kept))
            rows.append({
                "seat": entry.seat ?? -1,
                "words": entry.text
            });
        Qt.callLater(follow);
    }
    function follow(): void {
        if (following || contentHeight <= height) {
            following = true;
            positionViewAtEnd();
        }
    }
    function scroll(pixels: real): void {
        contentY = Math.max(originY, Math.min(contentY + pixels, originY + contentHeight - height));
        following = atYEnd;
    }

    objectName: "log"
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: contentHeight > height || activeFocus
    keyNavigationEnabled: false
    model: ListModel {
        id: rows
    }
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Moves")
    T.ScrollBar.vertical: Launcher.ScrollMark {
        onPressedChanged: list.following = !pressed && list.atYEnd
    }
    Keys.onUpPressed: scroll(-40)
    Keys.onDownPressed: scroll(40)
    onEntriesChanged: takeEntries()
    onHeightChanged: Qt.callLater(follow)
    onMovementEnded: following = atYEnd

    delegate: Rectangle {
        id: row

        required property int index
        required property int seat
        required property string words

        width: list.width
        height: said.height + 2 * said.y
        radius: 6
        color: index === list.count - 1 ? Theme.sunken : "transparent"

        TextMetrics {
            id: wholeName
            font: mover.font
            text: mover.text
        }
        PlainLabel {
            id: mover
            x: said.x
            y: said.y
            width: Math.min(Math.ceil(wholeName.advanceWidth) + 1, said.width * 0.55)
            text: list.seats.find(card => card.seat === row.seat)?.name ?? ""
            color: Theme.mutedText
            font.pixelSize: said.font.pixelSize
            onWidthChanged: said.forceLayout()
        }
        PlainLabel {
            id: said
            objectName: "logLine"
            x: Theme.spaceSmall
            y: 3
            width: parent.width - 2 * x
            text: row.words
            font.pixelSize: 13
            font.italic: row.seat < 0
            elide: Text.ElideNone
            wrapMode: Text.Wrap
            // The name begins the sentence.
            onLineLaidOut: line => {
                if (line.number === 0 && mover.text !== "") {
                    line.x = mover.width + 5;
                    line.width = width - line.x;
                }
            }
        }
    }

    PlainLabel {
        visible: list.count === 0
        parent: list
        anchors.centerIn: parent
        text: qsTr("No moves yet.")
        color: Theme.mutedText
        font.pixelSize: Theme.fontSmall
    }
    FocusRing {
        visible: list.activeFocus
        parent: list
        anchors.margins: 0
    }
}
