// The WebSocket to the gateway, which comes back by itself after a lost network or a locked screen.

// A link can die without a sign. After this much silence, the page asks for one.
const QUIET_MS = 15000;
// The same once the player has touched something.
const IMPATIENT_MS = 2000;
const ANSWER_MS = 6000;
const FIRST_PAUSE_MS = 150;
const LONGEST_PAUSE_MS = 3000;
// Trying again would only meet the same refusal.
const LASTING_REFUSALS = ["not_found", "forbidden"];

export class Link {
  #listener;
  #socket = null;
  #pause = FIRST_PAUSE_MS;
  #heardAt = 0;
  #timer = 0;
  #isAsking = false;
  #isWanted = false;

  // `listener` has opened(), message(object), picture(buffer), lost(why) and refused(why).
  constructor(listener) {
    this.#listener = listener;
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", () => this.#wake());
    // A page that is kept for the Back button would otherwise hold its seat.
    addEventListener("pagehide", () => this.#drop());
    addEventListener("offline", () => this.#ask());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("pointerdown", () => Date.now() - this.#heardAt > IMPATIENT_MS && this.#ask(), true);
  }

  start() {
    this.#isWanted = true;
    this.#connect();
  }

  stop() {
    this.#isWanted = false;
    this.#drop();
  }

  // Whether there was a link to send it on.
  send(message) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen)
      this.#socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return isOpen;
  }

  #address(ending) {
    return new URL(`${location.pathname.split("/").pop()}/${ending}`, location.href);
  }

  #connect() {
    this.#drop();
    const socket = this.#socket = new WebSocket(this.#address("socket").href.replace(/^http/, "ws"));
    let hasOpened = false;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      hasOpened = true;
      this.#listener.opened();
    };
    socket.onmessage = ({data}) => {
      this.#heardAt = Date.now();
      this.#isAsking = false;
      this.#after(QUIET_MS, () => this.#ask());
      if (typeof data === "string")
        this.#listener.message(JSON.parse(data));
      else
        this.#listener.picture(data);
    };
    socket.onclose = () => hasOpened ? this.#lose("") : this.#findOutWhy();
    this.#after(ANSWER_MS, () => this.#lose(""));
  }

  // The gateway has taken the player in, so the next loss is met without delay.
  settle() {
    this.#pause = FIRST_PAUSE_MS;
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#isAsking = false;
    if (this.#socket) {
      Object.assign(this.#socket, {onopen: null, onmessage: null, onclose: null}).close();
      this.#socket = null;
    }
  }

  #lose(why) {
    this.#drop();
    this.#listener.lost(why);
    // Spread out, so that a restarted server does not get everyone at once.
    this.#after(this.#pause * (0.5 + Math.random() / 2), () => this.#connect());
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
  }

  async #findOutWhy() {
    const socket = this.#socket;
    let refusal = {};
    try {
      const answer = await fetch(this.#address(`check?page_origin=${encodeURIComponent(location.origin)}`));
      refusal = answer.ok ? {} : await answer.json();
    } catch {
      // Nobody is there, or a proxy has answered in the server's place.
    }
    if (socket !== this.#socket)
      return;
    if (LASTING_REFUSALS.includes(refusal.reason)) {
      this.stop();
      this.#listener.refused(refusal.message);
    } else {
      this.#lose(refusal.message ?? "");
    }
  }

  #wake() {
    if (this.#socket)
      this.#ask();
    else if (this.#isWanted)
      this.#connect();
  }

  #ask() {
    if (!this.#isAsking && this.send({type: "Probe"})) {
      this.#isAsking = true;
      this.#after(ANSWER_MS, () => this.#lose(""));
    }
  }

  #after(milliseconds, work) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, milliseconds);
  }
}
