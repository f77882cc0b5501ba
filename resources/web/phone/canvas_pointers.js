// Sends taps, drags and the wheel to the game. In a game that can be zoomed, two fingers pinch,
// and while it is zoomed in one finger slides it, unless it rests first.
const MOVE_MS = 25;
// How long a press is kept from such a game, in case it turns out to be a pinch or a slide.
const PINCH_MS = 90;
const SLIDE_MS = 300;
const SLIDE_PIXELS = 10;
const WHEEL_LINE_PIXELS = 33;

const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

export class Pointers {
  #zoom; #send;
  // The last event of each pointer that is down.
  #down = new Map();
  // "", "held" (back from the game), "pressed" (in the game) or "zooming".
  #mode = "";
  #press = null;
  #holding = 0;
  #unsentMove = null;
  #unsentTurn = null;
  #pausing = 0;

  constructor(canvas, zoom, send, tapped) {
    this.#zoom = zoom;
    this.#send = send;
    canvas.addEventListener("pointerdown", event => {
      canvas.setPointerCapture(event.pointerId);
      this.#begin(event);
    });
    canvas.addEventListener("pointermove", event => this.#move(event));
    canvas.addEventListener("pointerup", event => this.#end(event, "up"));
    canvas.addEventListener("pointercancel", event => this.#end(event, "cancel"));
    canvas.addEventListener("pointerleave", event => {
      if (event.pointerType === "mouse" && !this.#mode)
        this.#tell("cancel", event);
    });
    // The focus is the keyboard's business.
    canvas.addEventListener("mousedown", event => event.preventDefault());
    canvas.addEventListener("click", event => tapped(zoom.placeOf(event)));
    canvas.addEventListener("contextmenu", event => event.preventDefault());
    canvas.addEventListener("wheel", event => this.#turn(event), {passive: false});
  }

  #begin(event) {
    const mayZoom = this.#zoom.isPossible && event.pointerType !== "mouse";
    if (this.#down.size === 0) {
      this.#mode = "held";
      this.#press = event;
      if (mayZoom || this.#zoom.isIn)
        this.#holding = setTimeout(() => this.#passPressOn(), this.#zoom.isIn ? SLIDE_MS : PINCH_MS);
      else
        this.#passPressOn();
    } else if (mayZoom) {
      if (this.#mode === "pressed")
        this.#tell("cancel", event);
      this.#mode = "zooming";
    } else {
      return;
    }
    this.#down.set(event.pointerId, event);
  }

  #passPressOn() {
    clearTimeout(this.#holding);
    if (this.#mode === "held") {
      this.#mode = "pressed";
      this.#tell("down", this.#press);
    }
  }

  #move(event) {
    const before = this.#down.get(event.pointerId);
    if (!before) {
      if (!this.#mode && event.pointerType === "mouse")
        this.#tellMove(event);
      return;
    }
    this.#down.set(event.pointerId, event);
    if (this.#mode === "held" && this.#zoom.isIn && distance(event, this.#press) > SLIDE_PIXELS)
      this.#mode = "zooming";
    if (this.#mode === "pressed") {
      this.#tellMove(event);
    } else if (this.#mode === "zooming") {
      const other = [...this.#down.values()].find(each => each !== event);
      if (other)
        this.#pinch(before, event, other);
      else
        this.#zoom.move(this.#zoom.placeOf(before), event);
    }
  }

  #pinch(before, now, other) {
    const middle = one => ({clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2});
    const factor = Math.max(distance(now, other), 1) / Math.max(distance(before, other), 1);
    this.#zoom.move(this.#zoom.placeOf(middle(before)), middle(now), factor);
  }

  #end(event, action) {
    if (!this.#down.delete(event.pointerId))
      return;
    if (action === "up")
      this.#passPressOn();
    if (this.#mode === "pressed")
      this.#tell(action, event);
    if (this.#down.size === 0) {
      clearTimeout(this.#holding);
      this.#mode = "";
    }
  }

  #turn(event) {
    // With Ctrl, it zooms the page.
    if (event.ctrlKey)
      return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    if (!this.#unsentTurn) {
      this.#unsentTurn = {...this.#zoom.placeOf(event), right: 0, down: 0};
      setTimeout(() => {
        this.#send("Wheel", this.#unsentTurn);
        this.#unsentTurn = null;
      }, MOVE_MS);
    }
    this.#unsentTurn.right += event.deltaX * unit;
    this.#unsentTurn.down += event.deltaY * unit;
  }

  // A screen reports moves far more often than the game is drawn.
  #tellMove(event) {
    this.#unsentMove = event;
    if (!this.#pausing) {
      this.#flushMove();
      this.#pausing = setTimeout(() => {
        this.#pausing = 0;
        if (this.#unsentMove)
          this.#tellMove(this.#unsentMove);
      }, MOVE_MS);
    }
  }

  #flushMove() {
    const move = this.#unsentMove;
    this.#unsentMove = null;
    if (move)
      this.#tell("move", move);
  }

  #tell(action, event) {
    this.#flushMove();
    this.#send("Pointer", {
      action,
      ...this.#zoom.placeOf(event),
      button: this.#press?.button ?? 0,
      finger: event.pointerType !== "mouse",
      milliseconds: Math.round(event.timeStamp),
    });
  }
}
