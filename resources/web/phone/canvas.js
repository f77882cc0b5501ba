// Shows a game that is drawn elsewhere, and sends back what the player does to it.
// launcher/protocol/stream.py has the messages that it sends, and launcher/phones/packets.py
// makes those that it receives.
import {Keyboard} from "./canvas_keyboard.js";
import {Pointers} from "./canvas_pointers.js";
import {Sounds} from "./canvas_sounds.js";
import {Zoom} from "./canvas_zoom.js";

// Finer than this costs much and is hard to see, until the player zooms in.
const USUAL_RATIO = 2;
// A turning phone reports several sizes.
const RESIZE_MS = 80;
const ICONS = {
  zoomIn: "M10 4a6 6 0 1 0 .01 0M14.5 14.5L20 20M7.5 10h5M10 7.5v5",
  zoomOut: "M10 4a6 6 0 1 0 .01 0M14.5 14.5L20 20M7.5 10h5",
  keyboard: "M3 6h18v12H3zM7 10h.01M10.3 10h.01M13.7 10h.01M17 10h.01M8 14h8",
};

function make(tag, parent, style) {
  const element = parent.appendChild(document.createElement(tag));
  Object.assign(element.style, style);
  return element;
}

function toolButton(parent, label, icon, action) {
  const button = make("button", parent, {
    width: "44px", height: "44px", minWidth: "0", padding: "10px", border: "0", borderRadius: "22px",
    background: "rgb(16 28 27 / 72%)", color: "#f3efe4", display: "none",
  });
  button.type = "button";
  button.setAttribute("aria-label", label);
  button.innerHTML = `<svg viewBox="0 0 24 24" width="24" height="24" fill="none" stroke="currentColor"
    stroke-width="2" stroke-linecap="round" stroke-linejoin="round"><path d="${icon}"/></svg>`;
  button.addEventListener("click", action);
  return button;
}

export class GameCanvas {
  #box; #canvas; #send; #zoom; #keyboard; #zoomButton; #keyboardButton;
  #sounds = new Sounds();
  #isTouch = matchMedia("(pointer: coarse)").matches;
  #isConnected = false;
  #screen = "";
  #resizing = 0;
  // Frames are decoded in the background, and must still be drawn in order.
  #drawing = Promise.resolve();

  // `box` is an empty element with a size. `send` takes a text for the gateway.
  constructor(box, send, labels = {}) {
    this.#box = box;
    this.#send = (type, fields) => this.#isConnected && send(JSON.stringify({type, ...fields}));
    const stage = make("div", box, {position: "relative", width: "100%", height: "100%", overflow: "clip"});
    this.#canvas = make("canvas", stage, {
      position: "absolute", left: "0", top: "0", transformOrigin: "0 0", outline: "none",
      touchAction: "none", userSelect: "none", webkitUserSelect: "none", webkitTapHighlightColor: "transparent",
    });
    this.#canvas.tabIndex = 0;
    this.#zoom = new Zoom(this.#canvas, stage, () => this.#zoomed());
    this.#keyboard = new Keyboard(make("input", stage, {}), this.#canvas, this.#zoom, this.#send, this.#isTouch);
    new Pointers(this.#canvas, this.#zoom, this.#send, place => this.#keyboard.tapped(place));

    const tools = make("div", stage, {position: "absolute", right: "8px", bottom: "8px", display: "flex", gap: "8px"});
    this.#keyboardButton = toolButton(tools, labels.keyboard ?? "Keyboard", ICONS.keyboard, () => this.openKeyboard());
    this.#zoomButton = toolButton(tools, labels.zoom ?? "Zoom", ICONS.zoomIn, () => this.#zoom.toggle());
    this.#keyboardButton.name = "keyboard";
    this.#zoomButton.name = "zoom";
    this.#clear();
    new ResizeObserver(() => this.#tellScreenSoon()).observe(box);
  }

  get muted() {
    return this.#sounds.muted;
  }

  set muted(muted) {
    this.#sounds.muted = muted;
  }

  // A phone allows this only during a tap.
  openKeyboard() {
    this.#keyboard.open();
  }

  // Takes each binary message of the gateway.
  receive(buffer) {
    const start = 4 + new DataView(buffer).getUint32(0, true);
    const message = JSON.parse(new TextDecoder().decode(buffer.slice(4, start)));
    const data = buffer.slice(start);
    if (message.type === "hello") {
      this.#isConnected = true;
      this.#screen = "";
      this.#edit({keyboard: ""});
      this.#tellScreen();
    } else if (message.type === "frame") {
      this.#drawing = this.#drawing.then(() => this.#draw(message, data));
    } else if (message.type === "clear") {
      this.#drawing = this.#drawing.then(() => this.#clear());
    } else if (message.type === "sound") {
      this.#sounds.play(message.number, data);
    } else if (message.type === "loaded") {
      this.#zoom.ownSize = message;
    } else if (message.type === "editing") {
      this.#edit(message);
    }
  }

  async #draw(frame, data) {
    let end = 0;
    const pictures = await Promise.allSettled(frame.tiles.map(tile => {
      const jpeg = data.slice(end, end += tile[4]);
      return createImageBitmap(new Blob([jpeg], {type: "image/jpeg"}));
    }));
    const canvas = this.#canvas;
    if (canvas.width !== frame.width || canvas.height !== frame.height)
      Object.assign(canvas, {width: frame.width, height: frame.height});
    const context = canvas.getContext("2d", {alpha: false});
    pictures.forEach(({value: picture}, index) => {
      if (picture) {
        context.drawImage(picture, ...frame.tiles[index].slice(0, 4));
        picture.close();
      }
    });
    canvas.style.opacity = "1";
    Object.assign(this.#box.dataset, {state: frame.sharp ? "still" : "moving", view: frame.view});
    this.#box.dispatchEvent(new CustomEvent("picture", {detail: frame}));
    this.#send("Drawn", {number: frame.number});
  }

  #clear() {
    this.#canvas.style.opacity = "0";
    Object.assign(this.#box.dataset, {state: "empty", view: 0});
    this.#zoom.ownSize = {width: 0, height: 0};
    this.#edit({keyboard: ""});
  }

  #edit(field) {
    this.#keyboard.edit(field);
    this.#keyboardButton.style.display = field.keyboard && this.#isTouch ? "block" : "none";
  }

  #zoomed() {
    this.#zoomButton.style.display = this.#zoom.isPossible ? "block" : "none";
    this.#zoomButton.setAttribute("aria-pressed", this.#zoom.isIn);
    this.#zoomButton.querySelector("path").setAttribute("d", this.#zoom.isIn ? ICONS.zoomOut : ICONS.zoomIn);
    this.#tellScreenSoon();
  }

  #tellScreenSoon() {
    clearTimeout(this.#resizing);
    this.#resizing = setTimeout(() => this.#tellScreen(), this.#screen ? RESIZE_MS : 0);
  }

  #tellScreen() {
    const {clientWidth: width, clientHeight: height} = this.#box;
    if (!width || !height)
      return;
    this.#zoom.resize(width, height);
    const ratio = Math.min(devicePixelRatio, USUAL_RATIO) * (this.#zoom.isIn ? 2 : 1);
    const screen = {width, height, ratio, touch: this.#isTouch};
    if (this.#isConnected && JSON.stringify(screen) !== this.#screen) {
      this.#screen = JSON.stringify(screen);
      this.#send("Screen", screen);
    }
  }
}
