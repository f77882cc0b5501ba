.pragma library

const samples = 120;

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
