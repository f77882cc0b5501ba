import QtQuick
import QtQuick.Templates as T
import Cavoke

// The big round button. It lights up when there is a call to make.
T.AbstractButton {
    id: button

    required property Game game

    readonly property bool wanted: game.forgot || (game.nearlyOut && !game.calling)
    readonly property color fill: game.calling ? "#fffdf8" : game.forgot ? "#d0342c" : wanted ? Theme.accent : "#30000000"
    readonly property color ink: game.forgot ? "white" : enabled ? Theme.accentInk : "#80f3efe4"
    readonly property string disc: "M-36 0a36 36 0 1 0 72 0a36 36 0 1 0 -72 0"

    height: width
    visible: game.inPlay && !game.view.options.auto_call
    enabled: wanted || game.calling
    text: game.calling ? qsTr("Ready\nto call") : qsTr("Last\ncard!")
    focusPolicy: Qt.TabFocus
    scale: down ? 0.94 : wanted ? 1.08 : 1
    onClicked: game.call()

    Behavior on scale {
        NumberAnimation {
            duration: Theme.slow
            easing.type: Easing.OutBack
        }
    }

    HoverHandler {
        cursorShape: button.wanted ? Qt.PointingHandCursor : Qt.ArrowCursor
    }
    TableArt {
        x: button.width / 2
        y: x
        scale: button.width / 76
        layers: [
            {path: button.disc, scale: 1.16, fill: button.wanted ? Qt.alpha(button.fill, 0.3) : "transparent"},
            {path: button.disc, y: 3, fill: button.enabled ? Qt.darker(button.fill, 1.6) : "transparent"},
            {path: button.disc, fill: button.fill, stroke: button.visualFocus ? "white" : "transparent", width: 3},
            {path: button.disc, scale: 0.88, stroke: Qt.alpha(button.ink, 0.25), width: 1.2}
        ]
    }
    PlainLabel {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -button.width * 0.04
        text: button.text
        color: button.ink
        font.pixelSize: button.width * (button.game.calling ? 0.18 : 0.2)
        font.bold: true
        lineHeight: 0.9
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
    PlainLabel {
        objectName: "callKeyHint"
        visible: button.wanted && !Theme.touch
        anchors.horizontalCenter: parent.horizontalCenter
        y: button.height * 0.71
        text: "L"
        color: button.ink
        font.pixelSize: button.width * 0.14
        Accessible.ignored: true
    }
}
