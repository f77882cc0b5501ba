import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Cavoke

// A centred column that scrolls, and follows the keyboard focus.
Flickable {
    id: page

    default property alias content: column.data
    property int widest: 1240
    property int margin: width < 900 ? Theme.spaceLarge : Theme.spaceHuge
    readonly property Item focused: Window.activeFocusItem

    function scrollTo(y: real): void {
        contentY = Math.max(0, Math.min(y, contentHeight - height));
    }

    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = item.mapToItem(contentItem, 0, 0).y;
        if (top < contentY)
            scrollTo(top - margin);
        else if (top + item.height > contentY + height)
            scrollTo(top + item.height + margin - height);
    }

    contentHeight: column.height + 2 * margin
    boundsBehavior: Flickable.StopAtBounds
    acceptedButtons: Qt.NoButton
    clip: true
    focus: true
    T.ScrollBar.vertical: ScrollMark {}

    // Scrolling under a pressed mouse button would lose the click.
    onFocusedChanged: if ((focused as T.Control)?.focusReason !== Qt.MouseFocusReason)
        reveal(focused)
    Keys.onPressed: event => {
        const direction = (event.key === Qt.Key_PageDown) - (event.key === Qt.Key_PageUp);
        event.accepted = direction !== 0;
        scrollTo(contentY + direction * height * 0.8);
    }

    ColumnLayout {
        id: column
        x: Math.round((page.width - width) / 2)
        y: page.margin
        width: Math.min(page.widest, page.width - 2 * page.margin)
        spacing: 16
    }
}
