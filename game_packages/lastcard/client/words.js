.pragma library
.import "cards.js" as Cards

// Fills in all at once, so that a name with "%2" in it stays as it is.
function fill(text, ...values) {
    // The marks keep a right-to-left name from turning the whole sentence round.
    const fenced = value => /[\u0590-\u08ff]/.test(value) ? `\u200e${value}\u200e` : value;
    return text.replace(/%(\d)/g, (_, place) => fenced(values[place - 1]));
}

// The log's latest line.
function news(log, players) {
    const line = log[log.length - 1];
    return line ? fill("%1 %2", players.find(player => player.seat === line.seat)?.name ?? "", line.text) : "";
}

function prompt(view, nameOf) {
    if (view.phase === "scored")
        return fill(qsTr("%1 went out"), nameOf(view.current));
    if (view.exposed >= 0 && view.exposed === view.seat)
        return qsTr("Quick, call your last card!");
    if (view.current !== view.seat)
        return fill(view.owed ? qsTr("%1 faces +%2") : qsTr("%1 to play"), nameOf(view.current), view.owed);
    if (view.phase === "color")
        return qsTr("Choose the first colour");
    if (view.phase === "drawn")
        return qsTr("Play the card you drew, or keep it");
    if (view.claim)
        return fill(qsTr("Was it a bluff? Did they hold %1?"), Cards.colors[view.claim.color].name);
    if (view.owed)
        return fill(view.playable.length > 0 ? qsTr("Stack a card, or draw %1") : qsTr("Draw %1 cards"), view.owed);
    return view.playable.length > 0 ? qsTr("Your turn") : qsTr("Nothing fits. Draw a card");
}

// What a player says aloud at an event.
function cry(event) {
    return {
        "call": qsTr("Last card!"),
        "catch": qsTr("Caught you!"),
        "bluff": qsTr("Challenge!"),
        "honest": qsTr("Challenge!"),
        "skip": qsTr("Skipped"),
        "pass": qsTr("Pass"),
        "penalty": "+" + event.count
    }[event.kind] ?? "";
}
