import QtQuick
import Cavoke
import ".."
import "../controls"

// In place of the cards: why there are none, and how to get some.
Notice {
    id: notice

    readonly property var search: App.getGames.view
    readonly property var libraries: App.libraries.view
    readonly property bool hasGames: search.hasGames

    objectName: "noOffers"
    busy: !search.isAddress && (libraries.loading || libraries.adding || (libraries.refreshing && !hasGames))
    iconName: search.isAddress ? "link" : hasGames ? "search" : "save"
    title: {
        if (busy)
            return qsTr("Fetching the games");
        if (search.isAddress)
            return qsTr("What is at this address?");
        return hasGames ? qsTr("No game matches") : libraries.entries.count > 0 ? qsTr("No games to get yet") : qsTr("Games come from libraries");
    }
    text: {
        if (busy)
            return "";
        if (search.isAddress)
            return qsTr("A game can be installed from its zip or its git repository. A library lists many games.");
        if (hasGames)
            return qsTr("Try a shorter word or fewer filters, or add another library.");
        return qsTr("A library is a web page of games, which anyone can publish. Ask an author, your club or a friend for its address, or click Open in Cavoke on its page. The games of your servers show here too, if their authors allow it.");
    }

    ActionButton {
        objectName: "installAddress"
        visible: notice.search.isAddress
        kind: ActionButton.Primary
        text: qsTr("A game")
        onClicked: App.getGames.installFrom(notice.search.query)
    }
    ActionButton {
        objectName: "addAddress"
        visible: notice.search.isAddress
        text: qsTr("A library")
        busy: notice.libraries.adding
        onClicked: App.getGames.addLibrary(notice.search.query)
    }
    ActionButton {
        objectName: "addFirstLibrary"
        visible: !notice.busy && !notice.search.isAddress
        kind: notice.hasGames ? ActionButton.Secondary : ActionButton.Primary
        iconName: "plus"
        text: qsTr("Add a library")
        onClicked: App.shell.go("libraries")
    }
    ActionButton {
        visible: !notice.busy && !notice.search.isAddress && !notice.hasGames
        text: qsTr("Open a zip…")
        onClicked: App.installing.chooseZip()
    }
}
