// Has the site kept, in this language, for use without a network. It is our only script on a page with no board.

import { installed } from "./offline.js";

const root = new URL("../../../../", import.meta.url).href;
const name = document.querySelector("script[data-service-worker]")?.getAttribute("data-service-worker") ?? "";

/** A board's engine has the link first, and leaves its files where the service worker will look. */
function mustWait() {
  if (document.querySelector('klondike-board[data-engine="ready"]')) return false;
  return Object(navigator).connection?.saveData || document.querySelector("klondike-board");
}

async function install() {
  // From then on, the browser looks for a new build at each visit.
  if (await installed(root, name)) return;
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (mustWait());
  await navigator.serviceWorker.register(root + name);
}

// A browser may lack or refuse service workers, as on plain HTTP. The site then needs its network.
install().catch(() => {});
