import QtQuick
import QtQuick.Shapes

// Scrolls any content up and down. Qt's software renderer does not clip a drawing that is wholly out
// of view, so this hides those.
Flickable {
    id: scroller

    // Each is {shape, opacity}.
    property var hidden: []
    property bool hasMoved: true

    function shapesUnder(item: Item): var {
        return item instanceof Shape ? [item] : [].concat(...Array.from(item.children, shapesUnder));
    }
    function hideDrawings(): void {
        hasMoved = false;
        const shapes = shapesUnder(contentItem);
        hidden.filter(each => shapes.includes(each.shape)).forEach(each => each.shape.opacity = each.opacity);
        const outside = shapes.filter(shape => {
            const box = mapFromItem(shape, shape.boundingRect);
            return box.bottom < 1 || box.top > height - 1;
        });
        hidden = outside.map(shape => ({shape, opacity: shape.opacity}));
        outside.forEach(shape => shape.opacity = 0);
    }

    interactive: contentHeight > height + 1
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    onContentYChanged: hasMoved = true
    onContentHeightChanged: hasMoved = true
    onHeightChanged: hasMoved = true
    onWidthChanged: hasMoved = true

    // After the layout and before the frame, since what is drawn outside is never wiped.
    Connections {
        target: scroller.Window.window
        enabled: scroller.hasMoved && scroller.visible && scroller.GraphicsInfo.api === GraphicsInfo.Software

        function onAfterAnimating(): void {
            scroller.hideDrawings();
        }
    }
}
