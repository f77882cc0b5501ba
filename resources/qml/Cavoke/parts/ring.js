.pragma library

const samples = 120;
const compactWidth = 144;
const compactHeight = 44;

// On a touch screen there is room for a second line of the name.
function seatHeight(width, touch) {
    return Math.max(width * 0.92, touch ? width * 0.55 + 44 : 0);
}

// Places down the two sides for `count` seats, from the foot of the left one, over the top.
function sides(count) {
    const left = Math.floor(count / 2);
    const right = count - left;
    return Array.from({length: count}, (_, index) => {
        if (index < left)
            return {x: 0, y: left > 1 ? 1 - index / (left - 1) : 1};
        return {x: 1, y: right > 1 ? (index - left) / (right - 1) : 0};
    });
}

// Places for `count` seats as high as they go: along the top, and the rest in pairs down the sides.
// The room is measured in seats.
function packed(count, across, down) {
    const pairs = Math.ceil(Math.max(0, count - Math.max(2, Math.floor(across + 1))) / 2);
    const top = count - 2 * pairs;
    const step = Math.min(1 / Math.max(1, down), 1 / (pairs + 1));
    return Array.from({length: count}, (_, index) => {
        const along = index - pairs;
        if (along < 0 || along >= top)
            return {x: along < 0 ? 0 : 1, y: step * (along < 0 ? -along : along - top + 1)};
        return {x: top > 2 ? along / (top - 1) : (along + 0.5) / top, y: 0};
    });
}

// The best rectangle for two piles between these places, above one's own seat. All is measured in seats.
function middle(places, across, down) {
    const rooms = (places.length > 0 ? places.map(place => place.y * down + 1) : [0]).map(y => {
        const lower = places.filter(place => place.y * down + 1 > y);
        const x = Math.max(0, ...lower.filter(place => place.x < 0.5).map(place => place.x * across + 1));
        const right = Math.min(across + 1, ...lower.filter(place => place.x >= 0.5).map(place => place.x * across));
        return {x, y, width: right - x, height: down - y};
    });
    const worth = room => Math.min(room.width / 1.5, room.height);
    return rooms.reduce((best, room) => worth(room) >= worth(best) ? room : best);
}

// Whether any two of these places touch. The room is measured in seats.
function collide(places, across, down) {
    return places.some((a, index) => places.slice(index + 1).some(b => Math.abs(a.x - b.x) * across < 0.95 && Math.abs(a.y - b.y) * down < 0.95));
}

// A point on a rounded horseshoe, from 0 (low on the left) over the top to 1; both axes run 0 to 1.
function horseshoe(along) {
    const angle = Math.PI * (1.04 - 1.08 * along);
    const bulge = value => Math.sign(value) * Math.abs(value) ** 0.6;
    return {x: 0.5 + 0.5 * bulge(Math.cos(angle)), y: 0.58 - 0.58 * bulge(Math.sin(angle))};
}

// Places for `count` seats, evenly spaced. The room is measured in seats, so that none overlap.
function places(count, across, down) {
    const points = Array.from({length: samples + 1}, (_, step) => horseshoe(step / samples));
    const reach = [0];
    for (let step = 1; step <= samples; step++) {
        const [a, b] = [points[step - 1], points[step]];
        reach.push(reach[step - 1] + Math.max(Math.abs(b.x - a.x) * across, Math.abs(b.y - a.y) * down, 1e-6));
    }
    const margin = count <= 2 ? 0.45 : count <= 5 ? 0.25 : 0;
    return Array.from({length: count}, (_, index) => {
        const wanted = reach[samples] * (index + margin) / (count - 1 + 2 * margin);
        const step = Math.max(1, reach.findIndex(length => length >= wanted - 1e-9));
        const share = (wanted - reach[step - 1]) / (reach[step] - reach[step - 1]);
        const [a, b] = [points[step - 1], points[step]];
        return {x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share};
    });
}
