// The one worker: it starts Python, then takes its jobs in turns, a slice of each at a time.
import { catalogue } from "../shared/catalogue.js";
import { say } from "../shared/messages.js";
import { boot } from "./boot.js";
import { DownloadError } from "./download.js";
import { refuseWasmGc } from "./wasm-gc.js";

/**
 * @typedef {object} Boot
 * @property {"boot"} type
 * @property {import("./site.js").Settings} settings
 * @property {string} root
 * @property {typeof catalogue} words
 * @property {boolean} avoidsWasmGc
 */

/**
 * @typedef {Boot
 *   | {type: "ask", id: number, request: string, idle: boolean}
 *   | {type: "ping"}
 *   | {type: "cancel", id: number}} Order
 * @typedef {{type: "loading", share: number}
 *   | {type: "ready" | "alive" | "began"}
 *   | {type: "failed", problem: string}
 *   | {type: "answer", id: number, json: string}
 *   | {type: "crashed", id: number}} Report
 */

/** @type {import("./boot.js").Handle} */
let handle;
/**
 * Unfinished jobs, in the order of their next turns.
 * @type {Map<number, import("./boot.js").Answers>}
 */
const jobs = new Map();
/** The jobs that get a turn only when no other wants one. @type {Set<number>} */
const idleJobs = new Set();
// Unlike a timer, a message to ourselves is never slowed down, and still lets orders in.
const turns = new MessageChannel();
let turnIsDue = false;

/** @param {Report} message */
const report = (message) => self.postMessage(message);

self.onmessage = (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.type === "boot") start(order);
  else if (order.type === "ping") report({ type: "alive" });
  else if (order.type === "cancel") guarded(order.id, () => end(order.id));
  else {
    guarded(order.id, () => {
      jobs.set(order.id, handle(order.request));
      if (order.idle) idleJobs.add(order.id);
      else advance(order.id);
    });
  }
};

turns.port1.onmessage = () => {
  turnIsDue = false;
  const ids = [...jobs.keys()];
  const id = ids.find((each) => !idleJobs.has(each)) ?? ids[0];
  if (id !== undefined) guarded(id, () => advance(id));
};

/** @param {Boot} order */
async function start({ settings, root, words, avoidsWasmGc }) {
  Object.assign(catalogue, words);
  try {
    if (avoidsWasmGc) refuseWasmGc();
    handle = await boot(settings, root, (share) => report({ type: "loading", share }));
    report({ type: "ready" });
  } catch (error) {
    if (error instanceof DownloadError) return report({ type: "failed", problem: error.message });
    console.error(error);
    const tooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
    report({
      type: "failed",
      problem: tooOld
        ? say("This browser cannot run the card engine. Updating it should help.")
        : say("The card engine could not start. Close some other tabs and try again."),
    });
  }
}

/** Run one slice of a job. @param {number} id */
function advance(id) {
  const job = /** @type {import("./boot.js").Answers} */ (jobs.get(id));
  report({ type: "began" });
  const { done, value: json } = job.next();
  if (done) throw new Error("The engine ended a job without a reply.");
  report({ type: "answer", id, json });
  if (!/^\{\s*"progress"/.test(json)) return end(id);
  jobs.delete(id);
  jobs.set(id, job);
}

/** @param {number} id */
function end(id) {
  const job = jobs.get(id);
  jobs.delete(id);
  idleJobs.delete(id);
  job?.close?.();
  job?.destroy();
}

/**
 * Do something for a job, answer for it if that fails, and see that the others get their turns.
 * @param {number} id
 * @param {() => void} action
 */
function guarded(id, action) {
  try {
    action();
  } catch (error) {
    console.error(error);
    // Pyodide survives an exception, but not an overflow of its stack.
    if (Object(error).pyodide_fatal_error) {
      report({ type: "crashed", id });
      // No other job may be answered by what is left of it.
      return self.close();
    }
    end(id);
    const reason = say("Something went wrong inside the card engine, so nothing was changed.");
    report({ type: "answer", id, json: JSON.stringify({ failure: reason }) });
  }
  if (jobs.size > 0 && !turnIsDue) {
    turnIsDue = true;
    turns.port2.postMessage(null);
  }
}
