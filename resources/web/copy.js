// The button beside the address that a visitor adds to the launcher.
document.getElementById("copy").hidden = false;
document.getElementById("copy").addEventListener("click", async ({ target: button }) => {
  const shown = document.getElementById("address");
  getSelection().selectAllChildren(shown);
  let copied = true;
  try {
    await navigator.clipboard.writeText(shown.textContent);
  } catch {
    // Over plain HTTP, browsers offer only the older way.
    copied = document.execCommand("copy");
  }
  button.textContent = copied ? "Copied" : "Selected";
  setTimeout(() => (button.textContent = "Copy"), 3000);
});
