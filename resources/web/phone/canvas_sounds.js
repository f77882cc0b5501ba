// Plays a game's sounds. Each comes once with its file, and after that by its number alone.
const MOST_AT_ONCE = 16;

export class Sounds {
  muted = false;
  #context = null;
  #clips = new Map();
  #playing = 0;

  constructor() {
    // A browser lets sound start only from a tap or a key, and stops it again with the screen.
    for (const kind of ["pointerup", "touchend", "keydown"])
      addEventListener(kind, () => this.#wake(), {capture: true, passive: true});
  }

  async play(number, wav) {
    if (wav.byteLength > 0)
      this.#clips.set(number, {wav});
    const [clip, context] = [this.#clips.get(number), this.#context];
    if (!clip || this.muted || context?.state !== "running" || this.#playing >= MOST_AT_ONCE)
      return;
    clip.decoded ??= context.decodeAudioData(clip.wav).catch(() => null);
    const buffer = await clip.decoded;
    if (buffer) {
      const source = new AudioBufferSourceNode(context, {buffer});
      this.#playing++;
      source.addEventListener("ended", () => this.#playing--);
      source.connect(context.destination);
      source.start();
    }
  }

  #wake() {
    if (navigator.userActivation?.isActive === false)
      return;
    this.#context ??= globalThis.AudioContext ? new AudioContext() : null;
    if (this.#context && this.#context.state !== "running")
      this.#context.resume().catch(() => {});
  }
}
