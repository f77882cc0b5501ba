// The tabs beside the game: over it on a phone, and always there on a wide screen.
import {$, all, fillLines, make, notify, words} from "./dom.js";

const wide = matchMedia("(min-width: 900px) and (min-height: 560px)");
const sheet = $("#sheet");
let tab = "players";
let lastLine = null;

export function openSheet(name) {
  tab = name;
  for (const button of all("#sheet [data-tab]")) {
    button.setAttribute("aria-pressed", button.dataset.tab === name);
    $(`#tab-${button.dataset.tab}`).hidden = button.dataset.tab !== name;
  }
  if (!sheet.open) {
    sheet.dataset.modal = wide.matches ? "" : "yes";
    if (wide.matches)
      sheet.setAttribute("open", "");
    else
      sheet.showModal();
  }
  for (const list of all("#sheet .lines"))
    list.scrollTop = list.scrollHeight;
  if (name === "chat")
    markUnread(false);
}

export function closeSheet() {
  if (sheet.dataset.modal)
    sheet.close();
}

// After a change of screen. There is one chat, which moves to where it is shown.
export function placeSheet() {
  const isPlaying = document.body.dataset.screen === "game";
  const home = $(isPlaying ? "#tab-chat" : "#room-chat");
  if ($("#chat").parentNode !== home)
    home.append($("#chat"));
  $("#chat-lines").scrollTop = $("#chat-lines").scrollHeight;
  sheet.close();
  if (isPlaying && wide.matches)
    openSheet(tab);
}

export function showChat(chat) {
  const lines = chat.map(({number, name, text, mine}) => make(
    "p", {class: mine ? "mine" : "", "data-number": number}, make("bdi", {}, name), make("span", {dir: "auto"}, text)));
  fillLines($("#chat-lines"), lines, words.no_chat);
  const latest = chat.at(-1);
  const isInSight = document.body.dataset.screen !== "game" || (sheet.open && tab === "chat");
  if (latest && lastLine !== null && latest.number > lastLine && !latest.mine && !isInSight) {
    markUnread(true);
    notify(`${latest.name}: ${latest.text}`);
  }
  lastLine = latest?.number ?? 0;
}

function markUnread(isUnread) {
  for (const button of all("[data-tab=chat]"))
    button.classList.toggle("unread", isUnread);
  $("#open-chat").setAttribute("aria-label", isUnread ? words.unread : words.chat);
}

wide.addEventListener("change", placeSheet);
// The backdrop counts as the dialog itself.
sheet.addEventListener("click", ({target}) => target === sheet && closeSheet());
for (const dialog of all("dialog"))
  dialog.addEventListener("close", () => dialog.contains($("#notice")) && document.body.append($("#notice")));
