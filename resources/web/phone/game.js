// What stands around the game: whose turn it is, the seats, offers, the log and the result.
import {clock, showClocks} from "./clocks.js";
import {$, avatar, button, byTeam, fill, fillLines, icon, make, setText, showIf, twoLines, words} from "./dom.js";

// More than this are offered as the player types.
const MOST_MOVE_BUTTONS = 60;

function seatRow(seat) {
  const classes = [seat.shown && "mine", seat.absent && "absent", seat.to_move && "to-move"];
  return make("li", {class: classes.filter(Boolean).join(" ")},
    avatar(seat),
    twoLines(seat.name, seat.marks),
    seat.to_move && icon("play", words.to_move),
    seat.winner && icon("trophy", words.winner),
    seat.wants_rematch && icon("refresh", words.wants_rematch),
    seat.grace_seconds !== null && make("span", {class: "grace", title: words.to_return}, clock(seat.grace_seconds)),
    seat.clock_seconds !== null && clock(seat.clock_seconds, seat.clock_runs),
    seat.rank !== null && make("small", {class: "rank"}, `#${seat.rank}`),
    seat.score && make("b", {class: "score"}, seat.score));
}

// There is room for two: the player's own, and the one that matters most of the others'.
function barClocks(seats) {
  const timed = seats.filter(seat => seat.clock_seconds !== null);
  const others = timed.filter(seat => !seat.shown).sort((a, b) => b.clock_runs - a.clock_runs);
  const chosen = [...timed.filter(seat => seat.shown), ...others].slice(0, 2);
  return timed.filter(seat => chosen.includes(seat)).map(seat => make(
    "span", {class: seat.clock_runs ? "runs" : ""}, make("bdi", {}, seat.name), clock(seat.clock_seconds, seat.clock_runs)));
}

function offerButtons(panel) {
  return panel.can_offer.map(({kind, label, enabled}) => button(
    label, {type: "AskOffer", kind}, {question: panel.before_offering[kind], disabled: !enabled}));
}

function actions(panel) {
  const resigning = {title: words.resign_title, consequence: words.resign_text, verb: words.resign};
  const hurry = panel.hurry && button(panel.hurry.label, {type: "AskHurry", how: panel.hurry.how}, {symbol: "clock"});
  if (panel.hurry?.seconds)
    hurry.append(clock(panel.hurry.seconds));
  return [
    ...offerButtons(panel),
    hurry,
    panel.can_resign && button(words.resign, {type: "AskResign"}, {kind: "danger", symbol: "flag", question: resigning}),
    panel.can_save && button(words.save, {type: "AskSave"}, {symbol: "save"}),
    !panel.finished && panel.back_label && button(panel.back_label, {type: "GoBack"}, {symbol: "back"}),
  ];
}

// What waits for the player's answer: an offer, a pause, or what to do after the game.
function prompt(panel) {
  const {offer} = panel;
  if (offer) {
    const answer = accept => ({type: "AskAnswer", number: offer.number, accept});
    return [`${offer.text} ${offer.note}`, [
      offer.can_withdraw && button(words.withdraw, answer(false)),
      offer.can_answer && button(words.decline, answer(false)),
      offer.can_answer && button(words.accept, answer(true), {kind: "primary", question: panel.before_accepting}),
    ]];
  }
  if (panel.mood === "paused")
    return [panel.detail, offerButtons(panel)];
  if (!panel.finished)
    return ["", []];
  return [panel.rematch_note, [
    panel.back_label && button(panel.back_label, {type: "GoBack"}),
    panel.rematch === "open" && button(words.rematch, {type: "AskRematch", agree: true}, {kind: "primary"}),
    panel.rematch === "agreed" && button(words.cancel_rematch, {type: "AskRematch", agree: false}),
  ]];
}

export function showPanel(panel) {
  $("#game").dataset.mood = panel?.mood ?? "plain";
  setText("#headline", panel?.headline ?? words.starting);
  setText("#detail", panel && panel.mood !== "paused" ? panel.detail : "");
  fill($("#clocks"), panel && !panel.finished ? barClocks(panel.seats) : []);
  fill($("#seats"), byTeam(panel?.seats ?? [], seatRow));
  fill($("#actions"), panel ? actions(panel) : []);
  fill($("#reactions"), (panel?.reactions ?? []).map(text => button(text, {type: "Say", text}, {kind: "chip"})));
  const [text, buttons] = panel ? prompt(panel) : ["", []];
  setText("#prompt p", text);
  fill($("#prompt .buttons"), buttons);
  showIf("#prompt", text || buttons.some(Boolean));
  showIf("#text-shortcut", panel?.has_text);
  $("#text-mode").parentNode.hidden = !panel?.has_text;
  showClocks();
}

export function showLog(log) {
  showIf("#sheet [data-tab=log]", log);
  const lines = (log ?? []).map(({name, text}) => make("li", {dir: "auto"}, name && [make("bdi", {}, name), " "], text));
  fillLines($("#log"), lines, words.no_moves);
  setText("#last-move", lines.at(-1)?.textContent ?? "");
}

// The picture, the game as text, or why there is neither.
export function showStage({panel, text, picture_problem: problem}) {
  const waiting = panel?.waiting_text ?? "";
  $("#stage").dataset.shows = waiting ? "waiting" : text ? "text" : problem ? "problem" : panel ? "picture" : "nothing";
  setText("#no-picture p", waiting || (problem ? `${problem} ${words.seat_is_kept}` : ""));
  fill($("#no-picture .buttons"), problem && !waiting ? [
    button(words.try_again, {type: "DrawAgain"}, {kind: "primary"}),
    panel?.has_text && make("button", {"data-do": "text"}, words.as_text),
  ] : []);
  if (!text)
    return;
  // A line with columns would lose its meaning if it wrapped.
  const lines = text.text.split("\n").map(line => make("p", {class: line.trim().includes("  ") && "columns"}, line));
  fill($("#table-text"), lines);
  const moves = panel.finished ? [] : text.moves;
  const few = moves.length <= MOST_MOVE_BUTTONS;
  fill($("#moves"), few ? moves.map(move => button(move, {type: "TypedMove", text: move})) : []);
  fill($("#move-list"), few ? [] : moves.map(value => make("option", {value})));
  showIf("#move-form", panel.can_resign);
}
