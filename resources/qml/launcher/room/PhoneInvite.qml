import QtQuick
import QtQuick.Layouts
import Cavoke
import "../../Cavoke/parts" as Parts
import ".."
import "../controls"

// The part of the invite for friends who have only a phone or a browser.
ColumnLayout {
    id: part

    readonly property var hosting: App.hosting.view
    readonly property bool open: hosting.phoneLink !== ""

    spacing: Theme.spaceSmall

    InviteRule {}
    InviteOffer {
        visible: !part.open
        question: qsTr("Does a friend have only a phone?")
        button.objectName: "letPhonesJoin"
        button.iconName: "phone"
        button.text: qsTr("Let phones join")
        button.busy: part.hosting.openingToPhones
        button.onClicked: App.hosting.openToPhones()
    }
    RowLayout {
        visible: part.open
        spacing: 14

        Parts.QrCode {
            objectName: "phoneQr"
            rows: part.hosting.phoneQr
            widest: part.width < 480 ? 130 : 170
            Layout.alignment: Qt.AlignTop
        }
        ColumnLayout {
            spacing: Theme.spaceTiny
            Layout.alignment: Qt.AlignTop

            RowLayout {
                spacing: 2

                Heading {
                    text: qsTr("Scan to join")
                    color: Theme.feltInk
                    wrapMode: Text.Wrap
                }
                IconButton {
                    objectName: "copyPhoneLink"
                    iconName: "copy"
                    text: qsTr("Copy the address for phones")
                    ink: Theme.feltInk
                    onClicked: App.hosting.copyPhoneLink()
                }
                IconButton {
                    objectName: "closeToPhones"
                    iconName: "close"
                    text: qsTr("Stop letting phones join")
                    ink: Theme.feltInk
                    onClicked: App.hosting.closeToPhones()
                }
            }
            Paragraph {
                objectName: "phoneLink"
                text: part.hosting.phoneLink
                color: Theme.feltInk
                wrapMode: Text.WrapAnywhere
            }
            Caption {
                text: qsTr("Friends on this network play in their browser, with nothing to install. It is not encrypted, so use a network that you trust.")
                color: Theme.mutedFeltInk
                wrapMode: Text.Wrap
            }
            Caption {
                objectName: "phoneCount"
                text: part.hosting.phones === 0 ? qsTr("No phone has joined yet.") : part.hosting.phones === 1 ? qsTr("1 phone has joined.") : qsTr("%n phones have joined.", "", part.hosting.phones)
                color: Theme.feltInk
                font.bold: true
                wrapMode: Text.Wrap
                Layout.topMargin: Theme.spaceTiny
            }
        }
    }
    Remark {
        objectName: "phonesProblem"
        text: part.hosting.phonesProblem
        tone: Theme.accent
    }
}
