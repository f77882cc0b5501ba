// Shows the gateway's view, and sends back what the player asks for.
// launcher/phones/views.py makes the view, and launcher/protocol/page.py has the messages.
import {GameCanvas} from "./canvas.js";
import {startClocks} from "./clocks.js";
import {$, all, confirmThen, label, notify, setText, showIf, words} from "./dom.js";
import {showLog, showPanel, showStage} from "./game.js";
import {keep, kept} from "./kept.js";
import {Link} from "./link.js";
import {showInvite, showRoom, showTournament} from "./room.js";
import {closeSheet, openSheet, placeSheet, showChat} from "./sheet.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const code = () => location.pathname.split("/").pop();
// A hosted room's secret is longer, and its port has no front page.
const isOnAServer = () => /^(new|\d{6})$/.test(code());
const look = () => ({dark: dark.matches, reduced_motion: reducedMotion.matches, as_text: kept.as_text});
const view = {};
let canvas = null;

const link = new Link({
  opened() {
    const query = new URLSearchParams(location.search);
    link.send({
      type: "Hello",
      token: kept.token,
      room_id: kept.code === code() ? kept.room_id : "",
      game_id: query.get("game") ?? "",
      mode: query.get("mode") ?? "",
      base: new URL(".", location.href).href,
      languages: navigator.languages,
      look: look(),
    });
  },
  message(message) {
    if (message.type === "view")
      take(message.parts);
    else if (message.type === "notice")
      notify(message.text);
    else if (message.type === "refusal")
      refuse(message.text);
    else if (message.type === "file")
      save(message);
  },
  picture: buffer => canvas.receive(buffer),
  lost(why) {
    if (view.screen)
      showLinkProblem(why || words.reconnecting);
    else
      setText("#loading-text", why || "There is no answer. Is this device on the same network as the game?");
  },
  refused(why) {
    take({screen: "end", end: {title: words.cannot_join ?? "You cannot join", text: why, action: ""}});
  },
});

function take(parts) {
  const wasQueueing = view.screen === "queue";
  Object.assign(view, parts);
  if (parts.words) {
    document.documentElement.lang = view.language;
    label(parts.words);
    canvas ??= Object.assign(new GameCanvas($("#picture"), text => link.send(text), words), {muted: kept.muted});
  }
  if (parts.token)
    keep({token: parts.token});
  if (parts.place)
    remember(parts.place);
  if (parts.screen === "name" && wasQueueing)
    link.send({type: "Enter", name: kept.name});
  if (parts.screen)
    showScreen(parts.screen);
  if (parts.screen || "link_problem" in parts)
    showLinkProblem(view.screen === "room" || view.screen === "game" ? view.link_problem : "");
  showParts(parts);
}

function showParts(parts) {
  const has = (...names) => names.some(name => name in parts);
  if (has("invitation")) {
    setText("#invitation-title", view.invitation.title);
    setText("#invitation-detail", view.invitation.detail);
    setText("#enter", view.invitation.action);
    $("#enter").disabled = false;
  }
  if (has("queue")) {
    setText("#queue-text", view.queue.text);
    showIf("#use-bots", view.queue.bots_offered);
  }
  if (has("end")) {
    link.stop();
    setText("#end-title", view.end.title);
    setText("#end-text", view.end.text);
    setText("#end-action", view.end.action);
    showIf("#end-action", view.end.action);
    showIf("#all-games", isOnAServer() && words.all_games);
  }
  if (has("about")) {
    for (const rules of all(".rules")) {
      // The gateway made this from Markdown, with no raw HTML, links or pictures.
      rules.innerHTML = view.about?.rules_html ?? "";
      rules.append(view.about?.rules_html ? "" : words.no_rules);
    }
  }
  if (has("room", "about"))
    showRoom(view);
  if (has("tournament"))
    showTournament(view.tournament);
  if (has("invite"))
    showInvite(view.invite);
  if (has("chat"))
    showChat(view.chat);
  if (has("panel")) {
    startClocks();
    announceTurn(view.panel);
    showPanel(view.panel);
  }
  if (has("log"))
    showLog(view.log);
  if (has("panel", "text", "picture_problem"))
    showStage(view);
  const title = {name: view.invitation?.title, room: view.room?.name, game: view.panel?.headline}[view.screen];
  document.title = title ? `${title} · Cavoke` : "Cavoke";
}

function showScreen(name) {
  link.settle();
  if (document.body.dataset.screen === name)
    return;
  document.body.dataset.screen = name;
  for (const screen of all(".screen"))
    screen.hidden = screen.id !== name;
  $("#question").close();
  placeSheet();
  $(name === "name" ? "#name-field" : `#${name} h1`).focus({preventScroll: true});
  stayAwake();
}

function showLinkProblem(text) {
  setText("#link-problem", text);
  showIf("#link-problem", text);
}

// A new game gets its room's address, so that a reload comes back to it.
function remember(place) {
  if (place.code)
    history.replaceState(null, "", place.code);
  keep({code: code(), room_id: place.room_id});
}

function announceTurn(panel) {
  if (panel?.mood === "turn" && $("#game").dataset.mood !== "turn" && !kept.muted && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(40);
  if (panel?.offer?.can_answer || (panel?.finished && $("#prompt").hidden))
    closeSheet();
}

// Browsers offer this only over HTTPS, and take it back when the page is hidden.
function stayAwake() {
  if (view.screen === "game" && !document.hidden)
    navigator.wakeLock?.request().catch(() => {});
}

function refuse(text) {
  $("#enter").disabled = false;
  setText(view.screen === "name" ? "#name-problem" : "#move-problem", text);
}

function save({name, text}) {
  const href = URL.createObjectURL(new Blob([text], {type: "application/octet-stream"}));
  Object.assign(document.createElement("a"), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function ask(message) {
  const isSent = link.send(message);
  if (!isSent)
    notify(words.not_sent);
  else if (message.type === "TypedMove")
    setText("#move-problem", "");
  return isSent;
}

function setTextMode(isOn) {
  keep({as_text: isOn});
  $("#text-mode").checked = isOn;
  link.send({type: "Look", ...look()});
}

const deeds = {
  close: closeSheet,
  text: () => setTextMode(!kept.as_text),
  leave: () => confirmThen(
    {title: words.leave_title, consequence: words.leave_text, verb: words.leave}, () => ask({type: "Leave"})),
  keyboard() {
    closeSheet();
    canvas.openKeyboard();
  },
  async copy() {
    getSelection().selectAllChildren($("#invite-link"));
    // Over plain HTTP, browsers offer only the older way.
    const isCopied = await navigator.clipboard?.writeText(view.invite.link).then(() => true, () => false);
    if (isCopied || document.execCommand("copy"))
      notify(words.copied);
  },
};

document.addEventListener("click", ({target}) => {
  const button = target.closest("button");
  const {send, question, tab, do: deed} = button?.dataset ?? {};
  if (button?.closest("#actions"))
    closeSheet();
  if (send && question)
    confirmThen(JSON.parse(question), () => ask(JSON.parse(send)));
  else if (send)
    ask(JSON.parse(send));
  else if (tab)
    openSheet(tab);
  else if (deed)
    deeds[deed]();
});

function onSubmit(form, field, take) {
  $(form).addEventListener("submit", event => {
    event.preventDefault();
    take($(field));
  });
}

onSubmit("#name-form", "#name-field", ({value: name}) => {
  keep({name});
  setText("#name-problem", "");
  $("#enter").disabled = ask({type: "Enter", name});
});
for (const [form, field, type] of [["#chat-form", "#chat-field", "Say"], ["#move-form", "#move-field", "TypedMove"]]) {
  onSubmit(form, field, input => {
    if (input.value.trim() && ask({type, text: input.value}))
      input.value = "";
  });
}

$("#name-field").value = kept.name;
$("#sound").checked = !kept.muted;
$("#text-mode").checked = kept.as_text;
$("#sound").addEventListener("change", ({target}) => keep({muted: canvas.muted = !target.checked}));
$("#text-mode").addEventListener("change", ({target}) => setTextMode(target.checked));
$("#end-action").addEventListener("click", () => location.reload());
for (const query of [dark, reducedMotion])
  query.addEventListener("change", () => link.send({type: "Look", ...look()}));
document.addEventListener("visibilitychange", stayAwake);
link.start();
