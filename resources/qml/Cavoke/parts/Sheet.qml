import QtQuick
import Cavoke

// A panel over a shaded table. It holds the keyboard while it shows, and then hands it back.
FocusScope {
    id: sheet

    property bool shown: false
    property real panelWidth
    property real panelHeight
    // From 0 at the top to 1 at the foot.
    property real position: 0.5
    property real shade: 0.55
    default property alias content: panel.data
    property Item focusedBefore

    signal dismissed

    // Found by `focus`, since no item has active focus while the window is in the background.
    function focusedUnder(item: Item): Item {
        const search = child => child.focus ? child : child instanceof FocusScope ? null : focusedUnder(child);
        return Array.from(item.children).reduce((found, child) => found ?? search(child), null);
    }
    function takeFocus(): void {
        let scope = parent;
        while (scope.parent && !(scope instanceof FocusScope || scope instanceof Loader))
            scope = scope.parent;
        focusedBefore = focusedUnder(scope);
        focus = true;
        if (!(Window.activeFocusItem instanceof TextInput))
            forceActiveFocus();
    }
    function passFocus(): void {
        if (shown && !focus) {
            takeFocus();
        } else if (!shown && focus) {
            focus = false;
            if (focusedBefore)
                focusedBefore.focus = true;
        }
    }

    anchors.fill: parent
    opacity: shown ? 1 : 0
    visible: shown || opacity > 0
    Accessible.role: Accessible.Dialog
    onShownChanged: Qt.callLater(passFocus)
    Keys.onEscapePressed: dismissed()

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.quick
        }
    }

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha("#04100e", sheet.shade)
    }
    MouseArea {
        anchors.fill: parent
        visible: sheet.shown
        hoverEnabled: true
        onClicked: mouse => {
            if (!panel.contains(mapToItem(panel, mouse.x, mouse.y)))
                sheet.dismissed();
        }
    }
    Rectangle {
        id: panel
        x: Math.round((parent.width - width) / 2)
        y: Math.round((parent.height - height) * sheet.position)
        width: Math.min(sheet.panelWidth, parent.width - 2 * Theme.space)
        height: Math.min(sheet.panelHeight, parent.height - 2 * Theme.space)
        radius: Theme.radiusLarge
        color: Theme.surface
        border.color: Theme.border
        scale: 0.94 + 0.06 * sheet.opacity
        enabled: sheet.shown
    }
}
