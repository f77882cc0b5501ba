// What this browser remembers: the player's secret, their name, their room and their switches.
const FORMAT = 1;
// Two servers may share a host, each under its own prefix.
const KEY = `cavoke ${new URL(".", location.href).pathname}`;

function read() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY));
    return stored.format === FORMAT ? stored : {};
  } catch {
    return {};
  }
}

export const kept = {token: "", name: "", code: "", room_id: "", muted: false, as_text: false, ...read()};

export function keep(changes) {
  Object.assign(kept, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({...kept, format: FORMAT}));
  } catch {
    // Storage is off. The seat then survives a lost link, but not a reload.
  }
}
