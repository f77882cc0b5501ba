.pragma library
.import "cards.js" as Cards

// Fills in all at once, so that a name with "%2" in it stays as it is.
function fill(text, ...values) {
    // The marks keep a right-to-left name from turning the whole sentence round.
    const fenced = value => /[\u0590-\u08ff]/.test(value) ? `\u200e${value}\u200e` : value;
    return text.replace(/%(\d)/g, (_, place) => fenced(values[place - 1]));
}

function sentence(event, nameOf) {
    const text = {
        "deal": qsTr("%1 dealt."),
        "color": qsTr("%1 chose %4."),
        "play": Cards.isWild(event.card) ? qsTr("%1 played a %3 and chose %4.") : qsTr("%1 played a %3."),
        "draw": qsTr("%1 drew a card."),
        "penalty": qsTr("%1 drew %5."),
        "pass": qsTr("%1 passed."),
        "skip": qsTr("%1 missed a turn."),
        "call": qsTr("Last card!"),
        "catch": qsTr("%1 caught %2 not calling."),
        "bluff": qsTr("%1 challenged: a bluff!"),
        "honest": qsTr("%1 challenged and lost.")
    }[event.kind] ?? "";
    return fill(text, nameOf(event.seat, true), nameOf(event.target, false), event.card && Cards.name(event.card), Cards.colors[event.color]?.name, event.count);
}

function news(view, nameOf) {
    return view.events.map(event => sentence(event, nameOf)).filter(text => text).join(" ");
}

function prompt(view, nameOf) {
    if (view.phase === "scored")
        return fill(qsTr("%1 went out"), nameOf(view.current, true));
    if (view.exposed >= 0 && view.exposed === view.seat)
        return qsTr("Quick, call your last card!");
    if (view.current !== view.seat)
        return fill(view.owed ? qsTr("%1 faces +%2") : qsTr("%1 to play"), nameOf(view.current, true), view.owed);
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
