import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

ScrollPage {
    id: page

    readonly property var lists: App.friends.view
    readonly property bool wide: width >= 1040

    PageTitle {
        text: qsTr("Friends")
    }
    GridLayout {
        columns: page.wide ? 2 : 1
        columnSpacing: 16
        rowSpacing: 16

        ColumnLayout {
            spacing: 16
            Layout.alignment: Qt.AlignTop

            Card {
                visible: page.lists.challenges.count > 0
                title: qsTr("Challenges")

                Repeater {
                    model: page.lists.challenges

                    ChallengeRow {}
                }
            }
            Card {
                visible: page.lists.requests.count > 0
                title: qsTr("Requests")

                Repeater {
                    model: page.lists.requests

                    RequestRow {}
                }
            }
            Card {
                title: page.lists.friends.count > 0 ? qsTr("Your friends") : ""

                Notice {
                    visible: page.lists.friends.count === 0
                    busy: page.lists.loading
                    iconName: "heart"
                    title: busy ? "" : qsTr("No friends yet")
                    text: busy ? "" : qsTr("Add someone you have played with. Then you see when they are online, and can challenge them without a code.")
                    Layout.topMargin: Theme.spaceSmall
                    Layout.bottomMargin: 0
                }
                Repeater {
                    model: page.lists.friends

                    FriendRow {}
                }
                ActionButton {
                    objectName: "moreFriends"
                    visible: page.lists.hasMore
                    text: qsTr("Show more")
                    Layout.alignment: Qt.AlignHCenter
                    onClicked: App.friends.showMore()
                }
                RowLayout {
                    visible: page.lists.needsReach

                    Remark {
                        iconName: "info"
                        tone: Theme.warning
                        text: qsTr("To see and challenge friends without a server, you both have to let friends reach you.")
                    }
                    ActionButton {
                        objectName: "turnReachOn"
                        text: qsTr("Let friends reach me")
                        busy: page.lists.reach.view.busy
                        onClicked: page.lists.reach.turn(true)
                    }
                }
                RowLayout {
                    visible: page.lists.problems.length > 0

                    Remark {
                        objectName: "friendsProblem"
                        text: page.lists.problems.join("\n")
                    }
                    ActionButton {
                        text: qsTr("Try again")
                        onClicked: App.friends.retry()
                    }
                }
            }
        }
        ColumnLayout {
            spacing: 16
            Layout.alignment: Qt.AlignTop
            Layout.minimumWidth: page.wide ? 360 : 0
            Layout.maximumWidth: page.wide ? 360 : Infinity

            SearchCard {}
            ReachCard {}
            Card {
                visible: page.lists.blocked.count > 0
                title: qsTr("Blocked")

                Repeater {
                    model: page.lists.blocked

                    PersonRow {
                        id: row

                        ActionButton {
                            objectName: "unblock"
                            text: qsTr("Unblock")
                            Accessible.description: row.entry.name
                            onClicked: App.friends.unblockOn(row.entry.server, row.entry.userId)
                        }
                    }
                }
            }
        }
    }
}
