import QtQuick
import QtQuick.Layouts
import Cavoke
import ".."
import "../controls"

// The part of the invite that reaches friends in other homes.
ColumnLayout {
    id: part

    readonly property var hosting: App.hosting.view

    spacing: Theme.spaceSmall

    InviteRule {}
    InviteOffer {
        visible: !part.hosting.internet
        question: qsTr("Is a friend somewhere else?")
        button.objectName: "inviteOverInternet"
        button.iconName: "globe"
        button.text: qsTr("Invite over the internet")
        button.busy: part.hosting.reachingRelay
        button.onClicked: App.hosting.openToInternet()
    }
    RowLayout {
        visible: part.hosting.internet
        spacing: 2

        VectorIcon {
            name: "globe"
            size: 22
            color: Theme.feltInk
            Layout.rightMargin: 6
        }
        PlainLabel {
            objectName: "internetCode"
            visible: text !== ""
            text: part.hosting.internetCode
            color: Theme.feltInk
            font.pixelSize: Theme.fontTitle
            font.bold: true
            Layout.fillWidth: true
            Accessible.name: qsTr("Code for the internet: %1").arg(text)
        }
        Paragraph {
            visible: part.hosting.internetCode === ""
            text: part.hosting.internetProblem ? qsTr("No code just now") : qsTr("Getting a code…")
            color: Theme.feltInk
        }
        IconButton {
            objectName: "copyInternetCode"
            enabled: part.hosting.internetCode !== ""
            iconName: "copy"
            text: qsTr("Copy the code for the internet")
            ink: Theme.feltInk
            onClicked: App.hosting.copyInternetCode()
        }
        IconButton {
            objectName: "closeToInternet"
            iconName: "close"
            text: qsTr("Stop inviting over the internet")
            ink: Theme.feltInk
            onClicked: App.hosting.closeToInternet()
        }
    }
    Caption {
        visible: part.hosting.internet && part.hosting.internetProblem === ""
        text: part.hosting.internetHelp
        color: Theme.mutedFeltInk
        wrapMode: Text.Wrap
    }
    Remark {
        objectName: "internetProblem"
        text: part.hosting.internetProblem
        tone: Theme.accent
    }
}
