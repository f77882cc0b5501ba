// The room between games: its seats, its invitation and the way to start.
import {$, all, avatar, button, byTeam, fill, icon, make, setText, showIf, twoLines, words} from "./dom.js";

// In modules. A scanner needs this much light around the code.
const QR_MARGIN = 3;

function personRow(person, ...ending) {
  const classes = [person.mine && "mine", person.absent && "absent"].filter(Boolean).join(" ");
  return make("li", {class: classes},
    avatar(person), twoLines(person.name, person.marks), person.ready && icon("check", words.ready), ending);
}

function seatRow(room, {seat, role, person}) {
  const isWaiting = room.phase === "waiting";
  if (!person) {
    return make("li", {class: "free"},
      twoLines(words.free_seat, [role]),
      room.can_add_bots && button(words.add_bot, {type: "AddBot", seat}, {kind: "plain"}),
      button(words.sit, {type: "Sit", seat}, {kind: "plain"}));
  }
  return personRow(person,
    isWaiting && person.mine && button(words.stand_up, {type: "StandUp"}, {kind: "plain"}),
    isWaiting && person.bot && room.is_host && button(words.remove, {type: "RemoveBot", seat}, {kind: "plain"}));
}

function actions(room) {
  if (room.phase !== "waiting") {
    return [
      ["running", "finished"].includes(room.phase) && button(words.show_game, {type: "ShowGame"}),
      room.phase === "finished" && button(words.next_game, {type: "GoBack"}, {kind: "primary"}),
    ];
  }
  const ready = room.is_ready
    ? button(words.ready, {type: "SetReady", ready: false}, {kind: "done", symbol: "check"})
    : button(words.get_ready, {type: "SetReady", ready: true}, {kind: "primary"});
  const start = {kind: room.is_host ? "primary" : "", disabled: !room.can_start};
  return [
    room.is_seated && !room.is_host && ready,
    (room.is_host || (room.among_strangers && room.is_seated)) && button(words.start, {type: "StartGame"}, start),
  ];
}

export function showRoom({room, about}) {
  setText("#room-name", room.name);
  setText("#room-detail", room.detail);
  showIf("#room-game", !["empty", "tournament"].includes(room.phase));
  setText("#game-name", room.game);
  setText("#game-description", about?.description ?? "");
  showIf("#cover", about?.cover);
  if (about?.cover && $("#cover").src !== about.cover)
    $("#cover").src = about.cover;
  fill($("#room-seats"), byTeam(room.seats, seat => seatRow(room, seat)));
  showIf("#watchers", room.watchers.length && room.phase !== "tournament");
  fill($("#watchers ul"), room.watchers.map(person => personRow(person)));
  setText("#room-status", room.status);
  fill($("#room-actions"), actions(room));
}

// In the room, and without the way to other tables beside a game.
export function showTournament(tournament) {
  for (const section of all(".tournament")) {
    section.hidden = !tournament;
    if (!tournament)
      continue;
    const standings = tournament.standings.map(one => personRow(
      one, make("small", {class: "rank"}, `#${one.rank}`), make("b", {class: "score"}, one.points)));
    const tables = tournament.tables.map(({names, session_id}) => make("li", {class: "free"},
      twoLines(names, []), button(words.watch, {type: "WatchTable", session_id}, {kind: "plain"})));
    fill(section,
      make("div", {}, make("h2", {dir: "auto"}, tournament.title), make("p", {class: "remark"}, tournament.round)),
      tournament.finished && make("p", {dir: "auto"}, tournament.status),
      make("ul", {class: "people"}, standings, section.closest("#room") && tables));
  }
}

export function showInvite(invite) {
  showIf("#invite", invite);
  if (!invite)
    return;
  const side = invite.qr.length + 2 * QR_MARGIN;
  const squares = invite.qr.flatMap((row, y) => [...row].map((bit, x) => bit === "1" ? `M${x} ${y}h1v1h-1z` : ""));
  $("#qr").setAttribute("viewBox", `${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}`);
  $("#qr path").setAttribute("d", squares.join(""));
  setText("#invite-link", invite.link);
}
