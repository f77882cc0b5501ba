// Magnifies a game that was made for a larger screen. Other games lay themselves out to fit.
const CLOSEST = 5;

export class Zoom {
  #canvas; #stage; #changed;
  #own = {width: 0, height: 0};
  #width = 1;
  #height = 1;
  #scale = 1;
  #x = 0;
  #y = 0;

  constructor(canvas, stage, changed) {
    this.#canvas = canvas;
    this.#stage = stage;
    this.#changed = changed;
  }

  // The size that the game sets for itself, or zeros.
  set ownSize({width, height}) {
    if (width !== this.#own.width || height !== this.#own.height) {
      this.#own = {width, height};
      this.#set(1, 0, 0);
    }
  }

  get isPossible() {
    return this.#own.width > 0 && this.#fit < 1;
  }

  get isIn() {
    return this.#scale > 1;
  }

  get #fit() {
    return Math.min(this.#width / this.#own.width, this.#height / this.#own.height);
  }

  resize(width, height) {
    if (width !== this.#width || height !== this.#height) {
      [this.#width, this.#height] = [width, height];
      Object.assign(this.#canvas.style, {width: `${width}px`, height: `${height}px`});
      this.#set(1, 0, 0);
    }
  }

  // Where in the game an event happened.
  placeOf({clientX, clientY}) {
    const {left, top} = this.#stage.getBoundingClientRect();
    return {x: (clientX - left - this.#x) / this.#scale, y: (clientY - top - this.#y) / this.#scale};
  }

  // Where a place of the game is shown.
  shownAt({x, y}) {
    return {x: x * this.#scale + this.#x, y: y * this.#scale + this.#y};
  }

  // Magnifies by `factor`, and brings the game's `place` under the event.
  move(place, {clientX, clientY}, factor = 1) {
    const {left, top} = this.#stage.getBoundingClientRect();
    const scale = Math.min(Math.max(this.#scale * factor, 1), CLOSEST);
    this.#set(scale, clientX - left - place.x * scale, clientY - top - place.y * scale);
  }

  toggle() {
    const scale = this.isIn ? 1 : Math.min(Math.max(1 / this.#fit, 1.5), CLOSEST);
    this.#set(scale, this.#width * (1 - scale) / 2, this.#height * (1 - scale) / 2);
  }

  #set(scale, x, y) {
    // The game lies in the middle of the picture, and no more of the margin shows than must.
    const keepInSight = (offset, space, own) => {
      const shown = this.isPossible ? own * this.#fit * scale : space * scale;
      const middle = space * (1 - scale) / 2;
      const play = Math.max(0, shown - space) / 2;
      return Math.min(Math.max(offset, middle - play), middle + play);
    };
    this.#scale = scale;
    this.#x = keepInSight(x, this.#width, this.#own.width);
    this.#y = keepInSight(y, this.#height, this.#own.height);
    this.#canvas.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${scale})`;
    this.#changed();
  }
}
