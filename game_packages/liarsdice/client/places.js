.pragma library

// Where everything lies on a table of this size. `others` is the number of seats besides the viewer's.
// Each function gives the centres of those seats, from the viewer's left, their scale, the room that
// is left for the tray, and the corner of the controls.

function inWindow(width, height, others, controls, ownHeight) {
    const seatScale = Math.min(1.3, width / 440, height / 560);
    const [seatWidth, seatHeight] = [100 * seatScale, 96 * seatScale];
    // How many sit on each side, and how many along the top.
    const beside = others > 5 ? 2 : others > 2 ? 1 : 0, above = others - 2 * beside;
    const corner = Qt.point((width - controls.width) / 2, height - controls.height - 10);
    const margin = beside ? seatWidth + 14 : 20;
    const middle = Qt.rect(margin, seatHeight + 14, width - 2 * margin, corner.y - ownHeight - seatHeight - 20);
    const seats = Array.from({length: others}, (_, nth) => {
        if (nth >= beside && nth < beside + above)
            return Qt.point(width / 2 + (nth - beside - (above - 1) / 2) * Math.min(width / 3.2, 210), 6 + seatHeight / 2);
        const isLeft = nth < beside;
        const row = isLeft ? beside - 1 - nth : nth - beside - above;
        const [x, step] = [4 + seatWidth / 2, Math.min(middle.height / 2, 2 * seatHeight)];
        return Qt.point(isLeft ? x : width - x, middle.y + middle.height / 2 + (row - (beside - 1) / 2) * step);
    });
    return {seats, seatScale, middle, corner};
}

// On a phone a name may take three lines, so a row of seats is this high.
const rowHeight = 116;

function row(count, left, width, top) {
    const step = Math.min(width / count, 130);
    return Array.from({length: count}, (_, nth) => Qt.point(left + width / 2 + (nth - (count - 1) / 2) * step, top + 48));
}

// The others sit in one or two rows above the tray.
function upright(width, height, others, controls, ownHeight) {
    const first = others > 4 ? Math.ceil(others / 2) : others;
    const corner = Qt.point((width - controls.width) / 2, height - controls.height - 14);
    const rows = first < others ? 2 : 1, foot = corner.y - ownHeight - 4;
    const top = Math.max(4, (foot - rows * rowHeight - 280) / 3), y = top + rows * rowHeight;
    const seats = [...row(first, 2, width - 4, top), ...row(others - first, 2, width - 4, top + rowHeight)];
    return {seats, seatScale: 1, middle: Qt.rect(20, y, width - 40, foot - y), corner};
}

// One's own dice and the controls are on the right, and the others above and beside the tray.
function sideways(width, height, others, controls, ownHeight) {
    const corner = Qt.point(width - controls.width - 12, (height + ownHeight - controls.height) / 2 - 2);
    const across = corner.x - 10, beside = others > 5 ? 1 : 0;
    const top = Math.max(2, (height - rowHeight - 220) / 2), y = top + rowHeight - 4;
    const margin = beside ? 104 : 20;
    const middle = Qt.rect(margin, y, across - 2 * margin, height - y - top - 6);
    const ends = [52, across - 50].map(x => Qt.point(x, middle.y + middle.height / 2 - 8));
    const seats = row(others - 2 * beside, 2, across - 2, top);
    return {seats: beside ? [ends[0], ...seats, ends[1]] : seats, seatScale: 1, middle, corner};
}
