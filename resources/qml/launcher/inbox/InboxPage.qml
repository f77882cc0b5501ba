pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var inbox: App.inbox.view

    component Section: Card {
        id: section

        required property var rows

        visible: rows.count > 0

        Repeater {
            model: section.rows

            InboxRow {}
        }
    }

    widest: 820

    RowLayout {
        PageTitle {
            text: qsTr("Inbox")
        }
        NextGameButton {}
    }
    Remark {
        objectName: "outOfReach"
        tone: Theme.warning
        text: page.inbox.outOfReach
    }
    Section {
        title: qsTr("Your turn")
        rows: page.inbox.turns
    }
    Section {
        title: qsTr("Waiting for your answer")
        rows: page.inbox.questions
    }
    Section {
        title: qsTr("What you missed")
        rows: page.inbox.news
    }
    ActionButton {
        objectName: "moreNews"
        visible: page.inbox.hasMoreNews
        text: qsTr("Show more")
        Layout.alignment: Qt.AlignHCenter
        onClicked: App.inbox.showMoreNews()
    }
    Notice {
        objectName: "emptyInbox"
        visible: page.inbox.turns.count + page.inbox.questions.count + page.inbox.news.count === 0
        busy: page.inbox.loading
        iconName: "inbox"
        title: busy ? qsTr("Fetching your inbox") : page.inbox.outOfReach ? qsTr("Nothing so far") : qsTr("Nothing waits for you")
        text: busy ? "" : qsTr("Your turns, challenges and friend requests come here from all your servers, and so do the chat and results that you missed.")
        Layout.topMargin: 2 * Theme.spaceHuge
    }
}
