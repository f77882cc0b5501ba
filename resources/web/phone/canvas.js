// Shows a game that is drawn elsewhere, and sends back what the player does to it.
export class GameCanvas {
  constructor(box, send) {}
  receive(buffer) {}
}
