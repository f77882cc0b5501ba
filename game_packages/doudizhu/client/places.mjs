// Where everything lies. The lists go by place: one's own, then the right and the left opponent.
// A play's `side` and `depth` say where in its box it goes, from 0 to 1 across and down.

// For at least 540 by 560.
export function inWindow(width, height, controlHeight) {
    const margin = 8 + Math.max(0, (width - 540) * 0.09);
    const seatWidth = width >= 700 ? 104 : 92;
    const inset = margin + seatWidth + 6;
    const far = 82 + (height - 560) * 0.14;
    // Twenty cards fit in one row.
    const cardWidth = Math.min((width - 12) / 6.4, height * 0.155);
    const hand = {y: height - 1.77 * cardWidth - 6, height: 1.77 * cardWidth, cardWidth};
    const foot = hand.y - 4;
    const controls = {x: inset - 6, y: foot - 36 - controlHeight, width: width - 2 * inset + 12};
    const box = {y: far, width: width / 2 - 4 - inset, height: controls.y - 8 - far, depth: 0};
    return {
        hand,
        controls,
        laidWidth: Math.min(width * 0.1, height * 0.108),
        seats: [{x: margin, y: foot - 0.92 * seatWidth - 14}, {x: width - seatWidth - margin, y: far}, {x: margin, y: far}].map(seat => Object.assign(seat, {width: seatWidth})),
        plays: [{x: inset, width: width - 2 * inset, side: 0.5, depth: 1}, {x: width / 2 + 4, side: 1}, {x: inset, side: 0}].map(play => Object.assign({}, box, play)),
        chart: {x: width - margin - seatWidth, y: foot - 48, width: seatWidth}
    };
}

// For at least 360 by 590. Each player has a row, in the order of play.
export function upright(width, height) {
    const [top, seatWidth] = [116, 92];
    const room = Math.max(128, Math.min(height - 470, 264));
    const controls = {x: 6, y: height - room - 84, width: width - 12};
    const row = (controls.y - top) / 3;
    const rows = [2, 0, 1].map(nth => top + nth * row);
    const seats = rows.map((y, place) => ({x: place === 1 ? width - seatWidth - 8 : 4, y: y + (row - 90) / 2, width: seatWidth}));
    // Or one's own hat would cover the role of the player above.
    if (row < 112)
        seats[0] = {x: 4, y: rows[0] + (row - 44) / 2, width: 136, compact: true};
    return {
        hand: {y: height - room - 2, height: room, cardWidth: 80},
        controls,
        laidWidth: Math.min(62, (row - 8) / 1.46),
        seats,
        plays: rows.map((y, place) => ({x: place === 1 ? 6 : seats[place].width + 8, y, width: width - seats[place].width - 14, height: row, side: place === 1 ? 1 : 0, depth: 0.5})),
        chart: {x: width - 100, y: 6, width: 94}
    };
}

// For at least 720 by 240.
export function sideways(width, height) {
    const seatWidth = 92;
    const room = Math.min(0.5 * height - 36, 160);
    const controls = {x: 152, y: height - room - 46, width: width - 254};
    const box = {y: 54, width: (width - 2 * seatWidth - 32) / 3, height: controls.y - 56, depth: 0.5};
    const far = Math.max(6, Math.min(54, controls.y - 116));
    return {
        hand: {y: height - room - 1, height: room, cardWidth: 76},
        controls,
        laidWidth: Math.min(56, box.height / 1.46),
        seats: [{x: 4, y: controls.y, width: 144, compact: true}, {x: width - seatWidth - 7, y: far, width: seatWidth}, {x: 4, y: far, width: seatWidth}],
        plays: [0.5, 1, 0].map(side => Object.assign({x: seatWidth + 8 + 2 * side * (box.width + 8), side}, box)),
        chart: {x: width - 98, y: controls.y - 2, width: 94}
    };
}
