.pragma library

// Where everything lies. The lists go by side: 0 is at the foot, and the rest follow clockwise.
// A trick's cards are placed by their centres, from the table's centre.

const seatWidth = 88;

function cross(cardWidth) {
    return [[0, 0.73], [-1.05, 0], [0, -0.73], [1.05, 0]].map(([x, y]) => ({x: x * cardWidth, y: y * cardWidth}));
}

// For at least 440 by 560.
function inWindow(width, height, watching) {
    const reach = Math.min(width / 2 - 6, 380);
    const handWidth = Math.min(width - 12, 820);
    const cardWidth = Math.min(handWidth / 4.6, 72 + 0.12 * (height - 560));
    const foot = height - (watching ? 8 : 1.86 * cardWidth + 4);
    const prompt = {y: foot - 34 - (watching ? 88 : 0), width: 2 * reach - 184};
    const centre = {x: width / 2, y: (158 + prompt.y) / 2};
    const spare = Math.max(1, Math.min(1.35, (prompt.y - 158) / 230, (2 * reach - 180) / 232));
    const [left, middle, right] = [centre.x - reach, centre.x - seatWidth / 2, centre.x + reach - seatWidth];
    const beside = Math.min(centre.y - 48, foot - 196);
    const headerWidth = Math.min(width - 16, 520);
    return {
        centre,
        prompt,
        foot,
        header: {x: (width - headerWidth) / 2, y: 8, width: headerWidth},
        seats: [{x: watching ? middle : left, y: foot - 88}, {x: left, y: beside}, {x: middle, y: 64}, {x: right, y: beside}],
        trick: {cardWidth: 70 * spare, spots: cross(70 * spare)},
        lastTrick: {x: right, y: foot - 78},
        bidding: {y: centre.y + 4, width: 248, scale: Math.min(spare, (2 * reach - 180) / 248)},
        hand: {width: handWidth, height: 1.86 * cardWidth, cardWidth}
    };
}

// For at least 360 by 600.
function upright(width, height, watching) {
    const room = watching ? 0 : Math.max(130, Math.min(height - 490, 236));
    const foot = height - room - 4;
    const spare = Math.max(0, foot - 490);
    const prompt = {y: foot - 58 - (watching ? 88 : 0), width: width - 2 * seatWidth - 12};
    const top = 64 + 0.1 * spare;
    const centre = {x: width / 2, y: (top + 106 + prompt.y) / 2};
    const cardWidth = Math.min((prompt.y - top - 106) / 3, width / 4.2);
    const beside = Math.max(top + 16, centre.y - 0.8 * cardWidth - 140);
    const middle = (width - seatWidth) / 2;
    return {
        centre,
        prompt,
        foot,
        header: {x: 6, y: 6, width: width - 12},
        seats: [{x: watching ? middle : 4, y: foot - 100}, {x: 4, y: beside}, {x: middle, y: top}, {x: width - seatWidth - 4, y: beside}],
        trick: {cardWidth, spots: cross(cardWidth)},
        lastTrick: {x: width - 94, y: foot - 86},
        bidding: {y: (beside + foot + 6) / 2, width: width - 12, scale: 1},
        hand: {width: width - 8, height: room, cardWidth: 88}
    };
}

// For at least 760 by 240. The players sit in a row, each with their card beside them.
function sideways(width, height, watching) {
    const room = watching ? 0 : Math.min(0.5 * height - 32, 146);
    const foot = height - room - 2;
    const step = (width - 156) / 4;
    const cardWidth = Math.min(step - seatWidth - 16, (foot - 56) / 1.5);
    const top = Math.max(0, (foot - 190) / (watching ? 2 : 3));
    const seats = [0, 1, 2, 3].map(side => ({x: 154 + side * step, y: top}));
    const centre = {x: width / 2, y: top + 52};
    const between = foot - top - 104;
    const gap = foot - between / 2;
    // If the last trick fits above the hand, the hand takes its corner.
    const handLeft = between >= 84 ? 6 : 98;
    return {
        centre,
        foot,
        seats,
        // The width of a mat under each player and their card.
        mat: step - 6,
        prompt: {y: gap - 17, width: width - 200},
        header: {x: 6, y: top + 4, width: 142},
        trick: {cardWidth, spots: seats.map(seat => ({x: seat.x + seatWidth + cardWidth / 2 + 2 - centre.x, y: 0}))},
        lastTrick: {x: 6, y: between >= 84 ? gap - 36 : height - 80},
        sheetButton: {x: width - 84, y: height - 62},
        bidding: {y: gap, width: Math.min(width - 6, 860), scale: 1, room: between},
        hand: {x: handLeft, width: width - 86 - handLeft, height: room, cardWidth: 88}
    };
}
