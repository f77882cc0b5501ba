// Sends keys and typed text to the game. A phone's keyboard and an input method name no keys, so
// they type into an unseen field, and each change of that field is sent.

// Something for Backspace to take, since an empty field would not report it.
const PADDING = " ".repeat(40);
const MOST_TYPED = 1000;
// A field that the game focuses this soon after a tap was chosen by that tap.
const AFTER_TAP_MS = 1500;
// The page keeps these, so that nobody is trapped in the game.
const PAGE_KEYS = /^(Tab|F\d+|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;

export class Keyboard {
  #input; #canvas; #zoom; #send; #isTouch;
  #field = {keyboard: ""};
  #value = PADDING;
  #tappedAt = -Infinity;

  constructor(input, canvas, zoom, send, isTouch) {
    this.#input = input;
    this.#canvas = canvas;
    this.#zoom = zoom;
    this.#send = send;
    this.#isTouch = isTouch;
    // With smaller letters, an iPhone would zoom the page.
    Object.assign(input.style, {
      position: "absolute", left: "0", top: "0", width: "1px", height: "1px", minHeight: "0", padding: "0",
      border: "0", opacity: "0", fontSize: "16px", pointerEvents: "none",
    });
    Object.assign(input, {tabIndex: -1, autocomplete: "off", autocapitalize: "off", spellcheck: false});
    input.addEventListener("focus", () => this.#reset());
    input.addEventListener("input", event => this.#typed(event));
    for (const element of [input, canvas]) {
      element.addEventListener("keydown", event => this.#key(event, true));
      element.addEventListener("keyup", event => this.#key(event, false));
    }
  }

  open() {
    const {x, y} = this.#field.keyboard ? this.#zoom.shownAt(this.#field) : {x: 0, y: 0};
    // The browser keeps the focused field clear of its keyboard.
    Object.assign(this.#input.style, {
      left: `clamp(0px, ${x}px, 100% - 1px)`,
      top: `clamp(0px, ${y}px, 100% - 1px)`,
    });
    const kind = this.#field.keyboard;
    this.#input.type = kind === "password" ? "password" : "text";
    this.#input.inputMode = ["numeric", "decimal"].includes(kind) ? kind : "text";
    // A keyboard that the player has put away returns only for a new focus.
    this.#input.blur();
    this.#input.focus();
  }

  // The game's focused text field has changed, or moved.
  edit(field) {
    const before = this.#field;
    this.#field = field;
    const isOpen = document.activeElement === this.#input;
    const isWanted = this.#isTouch
      ? isOpen || performance.now() - this.#tappedAt < AFTER_TAP_MS
      : isOpen || document.activeElement === this.#canvas;
    if (field.keyboard && field.keyboard !== before.keyboard && isWanted)
      this.open();
    else if (!field.keyboard && before.keyboard && isOpen)
      this.#canvas.focus({preventScroll: true});
  }

  tapped({x, y}) {
    this.#tappedAt = performance.now();
    const field = this.#field;
    const isInField = x >= field.x && x <= field.x + field.width && y >= field.y && y <= field.y + field.height;
    if (field.keyboard && (isInField || !this.#isTouch))
      this.open();
    else if (field.keyboard && document.activeElement === this.#input)
      this.#reset();
    else
      this.#canvas.focus({preventScroll: true});
  }

  #reset() {
    this.#input.value = this.#value = PADDING;
    this.#input.setSelectionRange(PADDING.length, PADDING.length);
  }

  #typed(event) {
    const [before, now] = [[...this.#value], [...this.#input.value]];
    let same = 0;
    while (same < before.length && before[same] === now[same])
      same++;
    this.#value = this.#input.value;
    if (same < before.length || same < now.length)
      this.#send("Typed", {erased: before.length - same, text: now.slice(same, same + MOST_TYPED).join("")});
    if (!event.isComposing && !this.#value.startsWith(PADDING))
      this.#reset();
  }

  #key(event, isDown) {
    if (event.isComposing || event.keyCode === 229 || !event.key || PAGE_KEYS.test(event.key))
      return;
    const isLetter = [...event.key].length === 1;
    // With AltGr, some systems report Ctrl and Alt too.
    const isPlain = event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey);
    if (event.target === this.#input) {
      const isPaste = !isPlain && event.key.toLowerCase() === "v";
      if (isPaste || (isPlain && (isLetter || event.key === "Backspace")))
        return;
      this.#reset();
    }
    if (isPlain || event.key === "a")
      event.preventDefault();
    this.#send("Key", {
      name: event.key, is_down: isDown, shift: event.shiftKey, control: !isPlain, alt: event.altKey && !isLetter,
    });
  }
}
