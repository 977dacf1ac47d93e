// Reloads the page when `sitegen serve` has a newer build than the one named in this script's URL.
const { searchParams } = new URL(import.meta.url);
const url = new URL(`events?${searchParams}`, import.meta.url);
let events;

// The event names the new build's base path. If that has changed, the page moves with it.
function reload({ data: newBase }) {
  const oldBase = searchParams.get("base");
  const { pathname, search, hash } = location;
  if (oldBase && newBase !== oldBase && pathname.startsWith(oldBase)) {
    location.replace(newBase + pathname.slice(oldBase.length) + search + hash);
  } else {
    dispatchEvent(new Event("sitegen:reload")); // The playground saves its files.
    location.reload();
  }
}

// A browser allows six connections to a host, so hidden tabs give theirs up.
function listenWhileVisible() {
  events?.close();
  if (!document.hidden) {
    events = new EventSource(url);
    events.addEventListener("reload", reload);
  }
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
