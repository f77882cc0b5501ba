// Making and updating elements. Whatever people wrote goes in as text, never as markup.
import {paths} from "./icons.js";

const SVG = "http://www.w3.org/2000/svg";
const NOTICE_MS = 4500;
// As many as the launcher's Theme.colorFor has, and chosen in the same way.
const COLOURS = 8;

// The gateway's, in the player's language.
export const words = {};
export const $ = selector => document.querySelector(selector);
export const all = selector => [...document.querySelectorAll(selector)];

export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function icon(name, label) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("class", `symbol ${name}`);
  picture.setAttribute(...label ? ["aria-label", label] : ["aria-hidden", "true"]);
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", paths[name]);
  return picture;
}

// main.js sends the message when it is pressed, after asking `question` if there is one.
export function button(label, message, {kind = "", symbol, question, disabled = false} = {}) {
  return make("button", {
    class: kind,
    disabled,
    "data-send": JSON.stringify(message),
    "data-question": question && JSON.stringify(question),
  }, symbol && icon(symbol), label);
}

export function avatar({name, bot, avatar: face}) {
  if (face)
    return make("img", {class: "avatar", src: `files/${face}.svg`, alt: ""});
  let hash = 7;
  for (let index = 0; index < name.length; index++)
    hash = (hash * 31 + name.charCodeAt(index)) % 65521;
  const initial = ([...name.trim()][0] ?? "?").toUpperCase();
  const kind = bot ? "bot" : `colour-${hash % COLOURS}`;
  return make("span", {class: `avatar ${kind}`, "aria-hidden": "true"}, bot ? icon("bot") : initial);
}

export function twoLines(name, marks) {
  return make("span", {class: "two-lines"}, make("bdi", {}, name), make("small", {}, marks.join(" · ")));
}

// Each team's rows follow its heading.
export function byTeam(seats, row) {
  return seats.flatMap((seat, index) => [
    seat.team && seat.team !== seats[index - 1]?.team
      && make("li", {class: "team"}, make("span", {}, seat.team), make("b", {}, seat.team_score)),
    row(seat),
  ]);
}

// What has not changed is left alone, so that a tap on it counts and a screen reader keeps its place.
export function fill(parent, ...children) {
  const old = [...parent.children];
  const hadFocus = parent.contains(document.activeElement) && document.activeElement !== parent;
  const wanted = children.flat().filter(Boolean).map(child => {
    const index = old.findIndex(each => each.isEqualNode(child));
    return index < 0 ? child : old.splice(index, 1)[0];
  });
  old.forEach(each => each.remove());
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
  if (hadFocus && !parent.contains(document.activeElement))
    parent.querySelector("button")?.focus({preventScroll: true});
}

// Likewise, since setting a status again would have it read out again.
export function setText(selector, text) {
  const element = $(selector);
  if (element.textContent !== text)
    element.textContent = text;
}

export function showIf(selector, isShown) {
  $(selector).hidden = !isShown;
}

// Keeps to the end of a list, unless the player has scrolled back.
export function fillLines(list, lines, emptyText) {
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  fill(list, lines.length ? lines : make("p", {class: "remark"}, emptyText));
  if (wasAtEnd)
    list.scrollTop = list.scrollHeight;
}

export function label(given) {
  Object.assign(words, given);
  for (const element of all("[data-word]"))
    element.textContent = words[element.dataset.word];
  for (const element of all("[data-label]")) {
    element.setAttribute("aria-label", words[element.dataset.label]);
    if (element.matches("input"))
      element.placeholder = words[element.dataset.label];
  }
  for (const element of all("[data-icon]:not(.has-icon), [data-icon][data-word]")) {
    element.prepend(icon(element.dataset.icon));
    element.classList.add("has-icon");
  }
}

let noticeEnds = 0;

export function notify(text) {
  // A modal dialog covers all that is outside it.
  const parent = all("dialog[open]").find(each => each.id === "question" || each.dataset.modal) ?? document.body;
  if ($("#notice").parentNode !== parent)
    parent.append($("#notice"));
  $("#notice").textContent = text;
  clearTimeout(noticeEnds);
  noticeEnds = setTimeout(() => setText("#notice", ""), NOTICE_MS);
}

export function confirmThen({title, consequence, verb}, go) {
  const dialog = $("#question");
  setText("#question-title", title);
  setText("#question-text", consequence);
  setText("#question-yes", verb);
  $("#question-yes").onclick = go;
  dialog.showModal();
}
