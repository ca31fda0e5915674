"""A browser that times its own waits, from a gesture to the frame that answers it."""

import json
import os
import tempfile
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import PHONE, ensure_chromium
from tests.support.games import Player
from tests.support.server import SiteServer
from tests.support.sites import build_project, path_of

_STOPWATCH = r"""
const jobs = new Map();
let released = 0;
Object.assign(window, {jobs, heard: new Set(), thinksAhead: true});
addEventListener("pointerup", ({timeStamp}) => {
    released = timeStamp;
    heard.clear();
}, true);

const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (order) {
    if (order.type === "boot") {
        jobs.clear();
        (window.worker = this).addEventListener("message", hear);
    }
    if (order.type === "cancel") jobs.delete(order.id);
    if (order.type === "ask") {
        if (order.idle && !thinksAhead) return;
        jobs.set(order.id, order);
    }
    post.call(this, order);
};
function hear({data: {id, json}}) {
    const job = jobs.get(id);
    if (!job || !json) return;
    const {progress, error, failure} = JSON.parse(json);
    if (typeof progress !== "number" && !job.idle) heard.add(JSON.parse(job.request).do);
    if (progress !== undefined) return;
    jobs.delete(id);
    job.ended?.(error ?? failure);
}
window.ask = request => new Promise((resolve, reject) => {
    const start = performance.now();
    worker.postMessage({type: "ask", id: -1, request, idle: false});
    jobs.get(-1).ended = fault => fault ? reject(fault) : resolve(performance.now() - start);
});

window.sinceRelease = () => performance.now() - released;
window.has = selector => document.querySelector(selector);
window.says = words => words.test(has("klondike-board [role=status]").textContent);
// A timer set in a frame's callback runs once that frame has been drawn.
window.until = async isDone => {
    do await new Promise(requestAnimationFrame);
    while (!isDone());
    await new Promise(resolve => setTimeout(resolve));
    return sinceRelease();
};
window.watch = async stages => {
    window.waited = null;
    await new Promise(wake => addEventListener("pointerup", wake, {once: true, capture: true}));
    const times = [];
    for (const isDone of stages) times.push(await until(isDone));
    window.waited = times;
};
until(() => has("[data-drawn]") || performance.now() > 30_000).then(ms => window.drawn = ms);

window.fire = (type, clientX, clientY) => has(".kd-table").dispatchEvent(new PointerEvent(
    `pointer${type}`, {bubbles: true, clientX, clientY, pointerType: "mouse", pointerId: 9}));
window.grip = selector => {
    const {x, y} = has(selector).getBoundingClientRect();
    return [x + 12, y + 5];
};
window.play = async (card, pile) => {
    document.getAnimations().forEach(animation => animation.finish());
    const from = grip(card ? `[data-card="${card}"]` : '[data-pile="stock"]');
    const to = card ? grip(`[data-pile="${pile}"]`) : from;
    const count = () => has('[data-fact="moves"]').textContent;
    const before = count();
    fire("down", ...from);
    fire("move", ...to);
    await until(() => true);
    fire("up", ...to);
    return until(() => count() !== before);
};
"""


class Browser(ExitStack):
    """Builds the site and starts Chromium when they are first needed."""

    @cached_property
    def scratch(self):
        return Path(self.enter_context(tempfile.TemporaryDirectory()))

    @cached_property
    def site(self):
        folder = Path(os.environ.get("KLONDIKE_SITE") or build_project(self.scratch / "site"))
        return self.enter_context(SiteServer(folder, path_of(folder), max_age=600))

    @cached_property
    def context(self):
        # A profile on disk, since a private one keeps its database in memory.
        profile = self.scratch / "profile"
        playwright = self.enter_context(sync_playwright())
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=ensure_chromium(playwright), args=["--disable-gpu"], **PHONE
        )
        self.callback(context.close)
        context.set_default_timeout(120_000)
        expect.set_options(timeout=120_000)
        context.add_init_script(f"{{{_STOPWATCH}}}")
        return context

    @cached_property
    def page(self):
        """One tab, whose engine has started and whose site is cached."""
        player = Player(self.context.new_page(), self.site).load()
        player.wait_until_ready()
        player.page.wait_for_function("navigator.serviceWorker.controller")
        return player.page

    def think_ahead(self, is_allowed):
        """Let idle requests reach the engine, or keep them from it."""
        self.page.evaluate("value => void (thinksAhead = value)", is_allowed)

    def think(self):
        """Wait for a second, or until the engine has nothing to do."""
        self.page.evaluate("until(() => !jobs.size || sinceRelease() > 1000)")

    def waits(self, gesture, *stages):
        """Seconds from a gesture's last release to each stage: a condition, in JavaScript."""
        self.page.evaluate(f"void watch([{', '.join(f'() => {each}' for each in stages)}])")
        gesture()
        return [ms / 1000 for ms in self.page.wait_for_function("waited", polling=50).json_value()]

    def play(self, move, then="true"):
        """Seconds from making a move to its showing, and to a condition after that."""
        script = f"async move => [await play(...move), await until(() => {then})]"
        found = self.page.evaluate(script, [move.card and move.card.code, move.pile])
        return [ms / 1000 for ms in found]

    def ask(self, do, **fields):
        """Seconds from a request to the engine's reply."""
        return self.page.evaluate("text => ask(text)", json.dumps({"do": do, **fields})) / 1000
