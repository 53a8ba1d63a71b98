/** The one Web Worker that runs Python, shared by every page until the tab closes. */

import { APP } from "../site.js";
import { Watchdog } from "./watchdog.js";

/** Sends "progress" (its `detail` runs from 0 to 1), "retry", and "edition" as it makes one. */
export const python = new EventTarget();

/** @type {Promise<Worker> | undefined} */
let running;
/** The same, from the moment that it is made. @type {Promise<Worker> | undefined} */
let starting;

/** @type {Map<number, {message: object, resolve: (value: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let ready = false;
let failed = false;
let calls = 0;
let attempt = "first";
/** Under load, WebKit now and then crashes the wasm. A call stores nothing, so it can be made again. */
let sparesLeft = 2;

/** @param {string} name "first", "retry" or "snapshot" */
const newWorker = (name) => new Worker(new URL("python/worker.js", APP), { type: "module", name });

let snapshotted = false;

/** Have a second worker keep Python as it is once started, unless this device has that already. */
export function keepSnapshot() {
  if (!snapshotted) newWorker("snapshot");
  snapshotted = true;
}

/** The longest that Python waits for a page, whose storage may never answer. */
const YIELD_MS = 600;
let endYield = () => {};
const yielded = new Promise((resolve) => setTimeout(endYield = () => resolve(0), YIELD_MS));

/**
 * Unless Python is starting already, it starts no sooner than this has been painted.
 * @param {Promise<unknown>} drawn
 */
export const startAfter = (drawn) =>
  drawn.then(() => requestAnimationFrame(() => setTimeout(endYield)));

/** Start Python, unless it has been started. */
export function start() {
  if (!running) {
    const early = globalThis.earlyPython;
    globalThis.earlyPython = undefined;
    starting = early ? Promise.resolve(early.worker) : yielded.then(() => newWorker(attempt));
    running = starting.then((worker) => listen(worker, early?.events));
  }
  running.catch(() => {}); // whoever calls Python reports the failure
  return running;
}

/**
 * @param {Worker} worker
 * @param {Event[]} missed what it has sent already
 * @returns {Promise<Worker>} once it is ready
 */
const listen = (worker, missed = []) =>
  new Promise((resolve, reject) => {
    /** @param {string} cause */
    const fail = (cause) => {
      watchdog.stop();
      [ready, failed] = [false, true];
      worker.terminate();
      const error = new Error(cause);
      reject(error);
      (running = Promise.reject(error)).catch(() => {});
      for (const call of waiting.values()) call.reject(error);
      waiting.clear();
    };
    const watchdog = new Watchdog(fail);
    worker.onerror = ({ message }) => fail(message || "Its script could not be loaded.");
    worker.onmessage = ({ data }) => {
      if ("progress" in data) {
        if (!watchdog.moved(data.progress)) return;
        python.dispatchEvent(new CustomEvent("progress", { detail: data.progress }));
      } else if ("ready" in data) {
        watchdog.stop();
        ready = true;
        snapshotted ||= data.restored;
        resolve(worker);
      } else if (data.crashed && sparesLeft-- > 0) {
        watchdog.stop();
        worker.terminate();
        const spare = newWorker("first");
        for (const { message } of waiting.values()) spare.postMessage(message);
        resolve(running = listen(spare));
        running.catch(() => {});
      } else if ("failed" in data) {
        fail(data.failed);
      } else {
        const call = waiting.get(data.id);
        waiting.delete(data.id);
        if ("error" in data) call?.reject(new Error(data.error));
        else call?.resolve(JSON.parse(data.result));
      }
    };
    for (const event of missed) worker.dispatchEvent(event);
  });

/**
 * Fetch the code of one of the engine's ways in, while Python is still starting.
 * @param {string} way such as `campaigns`, or one of its methods
 */
export function prepare(way) {
  start();
  starting?.then((worker) => worker.postMessage({ method: way }));
}

/** If Python has failed, whoever needs it next starts it afresh. */
export function forgetFailure() {
  if (failed) [running, failed, attempt] = [undefined, false, "retry"];
}

/** Start afresh if Python failed, and tell every calculator to ask again. */
export function retry() {
  forgetFailure();
  python.dispatchEvent(new Event("retry"));
}

/**
 * Call a method of `tallgrass.browser.Engine`.
 * @template T
 * @param {string} method
 * @param {object} args
 * @returns {Promise<T>}
 */
export async function call(method, args) {
  if (!ready) prepare(method);
  const worker = await start();
  const message = { id: ++calls, method, args: JSON.stringify(args) };
  worker.postMessage(message);
  return /** @type {T} */ (await new Promise((resolve, reject) =>
    waiting.set(message.id, { message, resolve, reject })
  ));
}
