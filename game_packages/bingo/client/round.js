.pragma library

// Shown until the first view arrives.
var empty = {
    "seat": null, "card": [], "draw_ms": 3000, "auto": false, "called": [], "balls_left": 90,
    "marks": [], "penalties": [], "left": [], "winners": [], "winning_cards": [],
    "step": -2, "event": "start", "event_seat": null
};

// One colour for each ten. White reads on all of them.
var colors = ["#d93a3f", "#d2600f", "#a87a00", "#3d8b2f", "#0c8a7c", "#1b7fc4", "#4a5bd4", "#8a45c9", "#c9388b"];

function colorOf(number) {
    return colors[Math.floor(number / 10) - 1] ?? "#6f6a80";
}

// Too quick to follow ball by ball.
function isFast(view) {
    return view.draw_ms < 600;
}

function toGo(view, seat) {
    return (view.marks[seat] ?? "").split("0").length - 1;
}

// The seats with a card: winners, then the closest, and last those who left.
function ranking(view) {
    const distance = seat => view.winners.includes(seat) ? -1 : view.left.includes(seat) ? 10 : toGo(view, seat);
    const seats = view.marks.map((marks, seat) => seat).filter(seat => view.marks[seat]);
    return seats.sort((a, b) => distance(a) - distance(b) || a - b);
}

// The first `most` of the ranking. The viewer is always among them.
function leaders(view, most) {
    const all = ranking(view);
    return all.indexOf(view.seat) < most ? all.slice(0, most) : [...all.slice(0, most - 1), view.seat];
}

function nameOf(players, seat) {
    return players.find(player => player.seat === seat)?.name ?? qsTr("Player %1").arg(seat + 1);
}

// Unlike arg(), this leaves a name such as "%2" or "$&" as it is.
function fill(pattern, ...values) {
    return pattern.replace(/%(\d)/g, (match, place) => values[place - 1]);
}

// As a caller says it: "Four and two, forty-two".
function patter(number) {
    // The patter is English through and through, so another language just says the number.
    const plain = qsTr("Number %1");
    if (plain !== "Number %1")
        return plain.arg(number);
    const units = ["oh", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    const teens = ["ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"];
    const tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    const first = Math.floor(number / 10), last = number % 10;
    const name = first === 1 ? teens[last] : tens[first - 2] + (last ? "-" + units[last] : "");
    const digits = first === last ? `all the ${units[last]}${last === 6 ? "es" : "s"}` : units[first] + (last ? " and " : "-") + units[last];
    return `${digits[0].toUpperCase()}${digits.slice(1)}, ${name}`;
}

// The sound of the step from one view to the next, or "".
function soundOf(before, view) {
    if (view.winners.length > 0)
        return view.winners.includes(view.seat) ? "win" : "bingo";
    if (view.event === "unclaimed")
        return "lose";
    if (view.event === "false_claim")
        return "wrong";
    if (toGo(view, view.seat) < toGo(before, view.seat))
        return toGo(view, view.seat) === 1 ? "one-to-go" : "mark";
    // The launcher plays only so many sounds a second, and the win must not be the one it drops.
    if (view.event === "draw" && view.draw_ms >= 100)
        return isFast(view) ? "tick" : "draw";
    return "";
}
