// Only the browser is sure of the library's address. A folder on a disk has none.
if (location.protocol.startsWith("http")) {
  const library = new URL(document.documentElement.dataset.root, location.href);
  library.username = library.password = "";
  document.getElementById("address").textContent = library.href;
  for (const link of document.querySelectorAll("[data-open]")) {
    const game = link.dataset.open && `&game=${encodeURIComponent(link.dataset.open)}`;
    link.href = `cavoke://get?library=${encodeURIComponent(library.href)}${game}`;
  }
}

const filters = document.querySelector(".filters");
if (filters) {
  const plain = text => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const search = document.getElementById("search");
  const cards = [...document.querySelectorAll(".game")].map(card => [card, plain(card.dataset.words)]);

  const update = () => {
    const wanted = plain(search.value).split(/\s+/);
    const chosen = [...filters.querySelectorAll("select")].map(each => each.value).filter(Boolean);
    let count = 0;
    for (const [card, words] of cards) {
      const fits = wanted.every(word => words.includes(word)) && chosen.every(key => card.classList.contains(key));
      card.hidden = !fits;
      count += fits;
    }
    document.getElementById("nothing").hidden = count > 0;
    document.getElementById("shown").textContent = `${count} of ${cards.length} games`;
  };

  search.parentElement.hidden = false;
  filters.addEventListener("input", update);
  filters.addEventListener("change", update);
  filters.addEventListener("submit", event => event.preventDefault());
  // The fields are cleared only after this event.
  filters.addEventListener("reset", () => setTimeout(update));
  // Going back fills them in again.
  addEventListener("pageshow", () => setTimeout(update));
  update();
}
