// It adds a copy button, follows a room's code and keeps the figures fresh.
const REFRESH_MILLISECONDS = 15000;

const address = document.getElementById("address");
const copy = document.getElementById("copy");

// Only the browser is sure of the address, whatever proxies stand between.
address.textContent = location.origin + location.pathname.replace(/\/$/, "");

copy.hidden = false;
copy.addEventListener("click", async () => {
  getSelection().selectAllChildren(address);
  let copied = true;
  try {
    await navigator.clipboard.writeText(address.textContent);
  } catch {
    // Over plain HTTP, browsers offer only the older way.
    copied = document.execCommand("copy");
  }
  copy.textContent = copied ? "Copied" : "Selected";
  setTimeout(() => (copy.textContent = "Copy"), 3000);
});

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
