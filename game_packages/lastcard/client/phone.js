.pragma library

// Where things lie on a phone. Upright they stack; sideways the seats go down the two sides.

const margin = 7;
const callWidth = 64;
// The piles with their arrows, at a unit of 1.
const piles = {width: 280, height: 172};

// The seats' area, and the height kept for the hand whatever it holds, so that the table lies still.
function frame(width, height, players, watching) {
    const sideways = width > height;
    const wanted = sideways ? Math.min(0.47 * height, 180) : Math.max(130, Math.min(height - (players > 7 ? 480 : 440), 0.3 * height));
    const handRoom = watching ? 0 : wanted;
    const handTop = height - handRoom - 2;
    const seatsWidth = width - 2 * margin;
    const inRow = players > 9 ? 5 : players > 4 ? 4 : 3;
    return {
        sideways,
        handRoom,
        handTop,
        margin,
        seatsWidth,
        seatsHeight: sideways ? height - 2 * margin : handTop - (watching ? 8 : 52),
        seatWidth: sideways ? 96 : Math.min(players > 5 ? 90 : 104, Math.floor(seatsWidth / inRow))
    };
}

// The rest, given the rectangle that the seats leave free. The piles are placed by their centre.
function within(frame, middle) {
    const [left, top] = [margin + middle.x, margin + middle.y];
    if (!frame.sideways) {
        const foot = margin + frame.seatsHeight;
        return {
            piles: {x: left + middle.width / 2, y: top + middle.height / 2, unit: Math.min(1.4, middle.width / piles.width, middle.height / piles.height)},
            prompt: {x: margin + frame.seatWidth, y: foot - 88, width: frame.seatsWidth - 2 * frame.seatWidth, textHeight: 88},
            call: {x: margin + frame.seatsWidth - (frame.seatWidth + callWidth) / 2, y: foot - callWidth - 18, width: callWidth},
            handWidth: frame.seatsWidth
        };
    }
    const unit = Math.min(1.1, 0.4 * middle.width / piles.width, frame.handTop / piles.height);
    const textHeight = Math.min(80, frame.handTop - 52);
    const [x, y] = [left + piles.width * unit + margin, (frame.handTop - textHeight - 48) / 2];
    const callLeft = left + middle.width - callWidth - 10;
    return {
        piles: {x: left + piles.width * unit / 2, y: frame.handTop / 2 + 2, unit},
        prompt: {x, y, width: callLeft - x - 8, textHeight},
        call: {x: callLeft, y: y + (textHeight - callWidth) / 2, width: callWidth},
        handWidth: middle.width - margin
    };
}
