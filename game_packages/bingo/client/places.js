.pragma library

// Where the stage, the card, the called numbers and the players go in a window of this size.
// `px` scales a length, and `crowded` says that the players need more room.

function inWindow(width, height, px, crowded) {
    const wide = width >= px(820);
    const across = Math.min(width, px(wide ? 900 : 640)) - px(24);
    const left = Math.round((width - across) / 2), right = left + across;
    const top = Math.round((height - px(536)) / 2), foot = top + px(536);
    const stage = Qt.rect(left, top, across, px(124));
    const y = stage.bottom + px(14), handWidth = px(wide ? 290 : 282);
    const hand = Qt.rect(wide ? left + Math.round((across - handWidth) / 2) : left, y, handWidth, foot - y);
    const x = hand.right + px(12);
    const called = Qt.rect(wide ? left : x, y, right - x, wide ? hand.height : px(crowded ? 178 : 200));
    const below = wide ? y : called.bottom + px(11);
    return {stage, hand, called, standings: Qt.rect(x, below, right - x, foot - below), tensUpright: wide};
}

// The card is lowest, where a thumb reaches it.
function upright(width, height, px) {
    const left = px(10), across = width - 2 * left;
    const stage = Qt.rect(left, px(8), across, px(124));
    const y = stage.bottom + px(14), room = height - y - px(10);
    const called = Qt.rect(left, y, Math.round(across * 0.56), Math.max(px(172), Math.round(room * 0.35)));
    const standings = Qt.rect(called.right + px(8), y, across - called.width - px(8), called.height);
    const handTop = called.bottom + px(13);
    return {stage, called, standings, hand: Qt.rect(left, handTop, across, y + room - handTop), tensUpright: false};
}

function sideways(width, height, px) {
    const top = px(height > px(300) ? 10 : 6), down = height - 2 * top - px(3), gap = px(10);
    const stage = Qt.rect(gap, top, Math.round(width * 0.39), px(124));
    const y = stage.bottom + px(12);
    const called = Qt.rect(stage.right + gap, top, Math.round(width * 0.25), down);
    const hand = Qt.rect(called.right + gap, top, width - called.right - 2 * gap, down);
    return {stage, called, hand, standings: Qt.rect(gap, y, stage.width, top + down - y), tensUpright: false};
}
