// Reloads the page when `sitegen serve` has a newer build than the one named in this script's URL.
const url = new URL(`events${new URL(import.meta.url).search}`, import.meta.url);
let events;

// A browser allows six connections to a host, so hidden tabs give theirs up.
function listenWhileVisible() {
  events?.close();
  if (!document.hidden) {
    events = new EventSource(url);
    events.onmessage = () => location.reload();
  }
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
