// Has the site kept, in this language, for use without a network. It is our only script on a page with no board.

const root = new URL("../../../../", import.meta.url).href;
const name = document.querySelector("script[data-service-worker]")?.getAttribute("data-service-worker") ?? "";

/** A board's engine has the link first, and leaves its files where the service worker will look. */
function mustWait() {
  if (document.querySelector('klondike-board[data-engine="ready"]')) return false;
  return Object(navigator).connection?.saveData || document.querySelector("klondike-board");
}

async function install() {
  const workers = navigator.serviceWorker;
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (mustWait());
  // Even if ours is in charge, another language's may be on its way. The last one asked for stays.
  await workers.register(root + name);
  workers.addEventListener("controllerchange", refill);
  document.addEventListener("visibilitychange", refill);
  await refill();
}

async function refill() {
  const { active } = await navigator.serviceWorker.ready;
  if (!document.hidden && active?.scriptURL === root + name) active.postMessage("refill");
}

// A browser may lack or refuse service workers, as on plain HTTP. The site then needs its network.
const start = () => install().catch(() => {});
void start();
addEventListener("pageshow", ({ persisted }) => persisted && start());
