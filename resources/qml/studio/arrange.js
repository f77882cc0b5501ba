.pragma library

// `count` boxes in `area`, in the number of columns that lets a game be drawn largest.
// `shape` is the width that a game wants for each pixel of its height.
function grid(count, area, gap, header, shape) {
    let best = null;
    for (let columns = 1; columns <= count; columns++) {
        const rows = Math.ceil(count / columns);
        const width = (area.width - gap * (columns - 1)) / columns;
        const height = (area.height - gap * (rows - 1)) / rows;
        const size = Math.min(width, (height - header) * shape);
        if (!best || size > best.size)
            best = { columns, width, height, size };
    }
    return Array.from({ length: count }, (_, place) => Qt.rect(
        Math.round(area.x + place % best.columns * (best.width + gap)),
        Math.round(area.y + Math.floor(place / best.columns) * (best.height + gap)),
        Math.floor(best.width), Math.floor(best.height)));
}

// The size that a game is given in a tile: that of the tile, or of a small window of the same shape.
function stage(box, headerWidth) {
    const width = Math.max(20, box.width - 6);
    const height = Math.max(20, box.height - (box.width < headerWidth ? 57 : 35));
    const scale = Math.min(1, width / 480, height / 460);
    return Qt.size(Math.round(width / scale), Math.round(height / scale));
}

// A box for each tile. Beside an enlarged one, the others make a strip.
function boxes(count, enlarged, width, height, phoneSize) {
    const shape = phoneSize ? phoneSize.width / phoneSize.height : 1.2;
    if (enlarged < 0 || enlarged >= count || count < 2)
        return grid(count, Qt.rect(0, 0, width, height), count > 6 ? 8 : 12, 30, shape);
    const strip = Math.round(Math.max(160, width * (count > 5 ? 0.26 : 0.22)));
    const others = grid(count - 1, Qt.rect(width - strip, 0, strip, height), 6, 0, shape);
    others.splice(enlarged, 0, Qt.rect(0, 0, width - strip - 12, height));
    return others;
}
