import QtQuick

Window {
    id: window

    property alias gameSeat: view.gameSeat
    readonly property PlainEffects effects: PlainEffects {}
    // In words, once `aboutToDraw` has been sent.
    property string leftOut

    signal aboutToDraw

    visible: true
    onAboutToDraw: {
        if (view.GraphicsInfo.api === GraphicsInfo.Software)
            leftOut = effects.replaceUnder(window.contentItem).sort().join(" and ");
    }

    GameView {
        id: view
        anchors.fill: parent
        showsProblems: false
        focus: true
    }
}
