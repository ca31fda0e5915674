// The page's side of the engine: one worker for every board, replaced whenever it dies.
import { catalogue } from "../shared/catalogue.js";
import { say } from "../shared/messages.js";
import { removeOffline } from "./offline.js";
import { isOutdated, isTooOld, siteRoot, siteSettings, workerUrl } from "./site.js";
import { isIos } from "./wasm-gc.js";

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {boolean} idle whether it runs only while no other job does
 * @property {(reply: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {((share: number) => void) | undefined} onProgress
 * @property {((reply: any) => void) | undefined} onEarly
 * @property {number} losses how many workers have died with this job in hand
 */

/** The engine's answer to a request that it will not meet, as against a failure. The message is for the reader. */
export class Refused extends Error {
  /** @override */
  name = "Refused";
}

const NO_WEBASSEMBLY = say(
  "The cards need WebAssembly to move, and this browser has it turned off or lacks it.",
);
const NO_WORKER = say("The card engine could not be loaded. Check your connection and try again.");
const STALLED = say("The card engine stopped loading. Check your connection and try again.");
const GAVE_UP = say("The card engine could not finish that, so nothing was changed.");

// A killed worker fires no event, so silence is the only sign. These are in seconds.
// On a slow phone a slice may be long. Between slices, a worker answers a ping at once.
const PATIENCE = { downloading: 20, starting: 60, slice: 4, answering: 1 };
const TICK_SECONDS = 0.25;
const MAX_LOSSES = 3;
// How long a page has the link to itself before the download starts.
const HEAD_START_MS = 1000;
// The share of the progress bar that the download fills; starting Python takes the rest.
const DOWNLOAD_SHARE = 0.95;

class Engine extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  state = "idle";
  /** From 0 to 1. */
  progress = 0;
  /** Why the engine failed, as a sentence for the reader. */
  problem = "";

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Job>} */
  #jobs = new Map();
  #lastId = 0;
  #silentSeconds = 0;
  #isInSlice = false;
  #watchdog = 0;
  #isStartPlanned = false;

  constructor() {
    super();
    addEventListener("online", () => this.retry());
  }

  /** Start loading, unless that has been done. */
  start() {
    if (this.state === "idle" && !isTooOld) this.#launch();
  }

  /** Start again after a failure. */
  retry() {
    if (this.state === "failed") this.#launch();
  }

  /** Start in the background once the page is readable, unless the reader is saving data. */
  startWhenIdle() {
    if (this.#isStartPlanned || Object(navigator).connection?.saveData) return;
    this.#isStartPlanned = true;
    const plan = () => setTimeout(() => this.start(), HEAD_START_MS);
    if (document.readyState === "complete") plan();
    else addEventListener("load", plan, { once: true });
  }

  /**
   * Put a request to the engine. It waits through loading, failures and restarts.
   * @template {import("../shared/protocol.js").Request} Asked
   * @param {Asked} request
   * @param {object} [options]
   * @param {AbortSignal} [options.signal]
   * @param {(share: number) => void} [options.onProgress]
   * @param {(reply: import("../shared/protocol.js").ReplyTo[Asked["do"]]) => void} [options.onEarly]
   *   takes each reply that a later one will improve on
   * @param {boolean} [options.idle]
   * @returns {Promise<import("../shared/protocol.js").ReplyTo[Asked["do"]]>} rejects with
   *   `Refused`, with an `Error` if the engine fails at it, or with the signal's reason
   */
  ask(request, { signal, onProgress, onEarly, idle = false } = {}) {
    const id = ++this.#lastId;
    let cancel = () => {};
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      // The page is about to reload, and must not meet another build's engine.
      if (isOutdated()) return;
      cancel = () => {
        if (this.#jobs.delete(id) && this.state === "ready") this.#send({ type: "cancel", id });
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", cancel);
      const job = { request: JSON.stringify(request), resolve, reject, onProgress, onEarly, idle, losses: 0 };
      this.#jobs.set(id, job);
      if (this.state === "ready") this.#send({ type: "ask", id, request: job.request, idle });
      else this.start();
    }).finally(() => signal?.removeEventListener("abort", cancel));
  }

  #launch() {
    this.#stop();
    if (typeof WebAssembly !== "object") return this.#fail(NO_WEBASSEMBLY);
    try {
      this.#worker = new Worker(workerUrl, { type: "module", name: "klondike" });
    } catch {
      return this.#fail(NO_WORKER);
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => (this.state === "ready" ? this.#replace() : this.#fail(NO_WORKER));
    const settings = siteSettings();
    // A browser may lack or refuse service workers, as on plain HTTP.
    if (!settings.offline) removeOffline(siteRoot).catch(() => {});
    this.#send({ type: "boot", settings, root: siteRoot, words: catalogue, avoidsWasmGc: isIos() });
    // Ticks are counted, not time, so that a sleeping device does not look like a dead worker.
    this.#watchdog = setInterval(() => this.#watch(), 1000 * TICK_SECONDS);
    this.#change("loading", 0);
  }

  #stop() {
    clearInterval(this.#watchdog);
    this.#silentSeconds = 0;
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }

  /** @param {import("./worker.js").Order} order */
  #send(order) {
    this.#worker?.postMessage(order);
  }

  /** @param {import("./worker.js").Report} report */
  #receive(report) {
    this.#silentSeconds = 0;
    this.#isInSlice = report.type === "began";
    switch (report.type) {
      case "loading": {
        const progress = Math.floor(report.share * DOWNLOAD_SHARE * 100) / 100;
        if (progress !== this.progress) this.#change("loading", progress);
        return;
      }
      case "ready":
        for (const [id, { request, idle }] of this.#jobs)
          this.#send({ type: "ask", id, request, idle });
        return this.#change("ready", 1);
      case "failed":
        return this.#fail(report.problem);
      case "crashed":
        return this.#replace([report.id]);
      case "answer":
        return this.#answer(report.id, JSON.parse(report.json));
    }
  }

  /**
   * @param {number} id
   * @param {{progress?: number | object, reply?: unknown, error?: string, failure?: string}} answer
   */
  #answer(id, answer) {
    const job = this.#jobs.get(id);
    if (!job) return;
    if (typeof answer.progress === "number") return job.onProgress?.(answer.progress);
    if (answer.progress) return job.onEarly?.(answer.progress);
    this.#jobs.delete(id);
    if ("error" in answer) job.reject(new Refused(answer.error));
    else if ("failure" in answer) job.reject(new Error(answer.failure));
    else job.resolve(answer.reply);
  }

  #watch() {
    this.#silentSeconds += TICK_SECONDS;
    if (this.state === "loading") {
      const limit = this.progress < DOWNLOAD_SHARE ? PATIENCE.downloading : PATIENCE.starting;
      if (this.#silentSeconds > limit) this.#fail(STALLED);
    } else if (this.#jobs.size === 0) {
      this.#silentSeconds = 0;
    } else {
      // The last worker may only have been slow, so each new one is given longer.
      // Idle work outlives many moves, and must not make the player wait for its sake.
      const jobs = [...this.#jobs.values()];
      const awaited = jobs.filter((job) => !job.idle);
      const losses = Math.max(...(awaited.length ? awaited : jobs).map((job) => job.losses));
      const limit = losses || this.#isInSlice ? PATIENCE.slice * 3 ** losses : PATIENCE.answering;
      if (this.#silentSeconds >= limit) this.#replace();
      else this.#send({ type: "ping" });
    }
  }

  /**
   * Start a new worker, which will be asked everything again but a job that keeps killing them.
   * @param {number[]} suspects
   */
  #replace(suspects = [...this.#jobs.keys()]) {
    for (const id of suspects) {
      const job = this.#jobs.get(id);
      if (job && ++job.losses >= MAX_LOSSES) this.#answer(id, { failure: GAVE_UP });
    }
    this.#launch();
  }

  /** @param {string} problem */
  #fail(problem) {
    this.#stop();
    this.#change("failed", 0, problem);
  }

  /**
   * @param {Engine["state"]} state
   * @param {number} progress
   */
  #change(state, progress, problem = "") {
    Object.assign(this, { state, progress, problem });
    this.dispatchEvent(new Event("change"));
  }
}

/** Fires `change` whenever its `state` or `progress` does. */
export const engine = new Engine();
