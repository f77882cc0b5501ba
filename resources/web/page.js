// It follows a room's code and keeps the figures fresh.
const REFRESH_MILLISECONDS = 15000;

// This runs after library.js. A server's address is written without the last slash.
const address = document.getElementById("address");
address.textContent = address.textContent.replace(/\/$/, "");

document.getElementById("by-code")?.addEventListener("submit", event => {
  event.preventDefault();
  location.assign(`join/${event.target.code.value.replace(/\D/g, "")}`);
});

async function refresh() {
  if (document.hidden) return;
  let answered = true;
  try {
    const response = await fetch(location.pathname, { signal: AbortSignal.timeout(10000) });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const part of document.querySelectorAll("[data-refreshed]")) {
      // An error page has no such part, and throws here.
      const newer = fresh.getElementById(part.id);
      if (newer.innerHTML !== part.innerHTML) part.replaceWith(newer);
    }
  } catch {
    answered = false;
  }
  document.getElementById("unreachable").hidden = answered;
}

setInterval(refresh, REFRESH_MILLISECONDS);
document.addEventListener("visibilitychange", refresh);
