// Starting Python in the worker.
import { catalogue } from "../shared/catalogue.js";
import { download } from "./download.js";
import { keepOffline } from "./offline.js";

/**
 * @typedef {Iterator<string> & {close?: () => void, destroy: () => void}} Answers
 *   A Python generator of JSON texts.
 * @typedef {(request: string) => Answers} Handle
 */

const START = `
import sys
from zipfile import ZipFile
ZipFile(ZipFile("/engine.zip").extract("modules.zip", "/")).extractall("/engine")
sys.path.insert(0, "/engine")
from klondike_playground.service.requests import handler
handler
`;

/** How long slow storage may hold up the game. */
const STORING_MS = 5000;

/**
 * @param {import("./site.js").Settings} settings
 * @param {string} root
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Handle>}
 */
export async function boot({ files, lock, offline }, root, onProgress) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  /** @type {Promise<void>[]} */
  const keeping = [];
  /** @param {import("./site.js").Download} file */
  const get = async (file) => {
    const content = await download(file, root, (bytes) => onProgress((received += bytes) / total));
    if (offline) keeping.push(keepOffline(root, file.url, content));
    return content;
  };

  // One at a time, which leaves a slow link room for the page's own small requests.
  const { loadPyodide } = await importBytes(await get(files.loader));
  const glue = await importBytes(await get(files.glue));
  const engine = await get(files.engine);
  const library = await get(files.library);
  const wasm = await get(files.wasm);

  // Pyodide would fetch these two itself, and wait for ever if one were missing or had the
  // wrong type. It gets the checked copies instead, and nothing else.
  const checked = new Map([
    [`${root}python_stdlib.zip`, library],
    [`${root}pyodide.asm.wasm`, wasm],
  ]);
  self.fetch = async (url) => {
    const content = checked.get(String(url));
    checked.delete(String(url));
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  // It also swallows the error of a browser that cannot compile it.
  const unsupported = new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const result = instantiate(source, imports);
      result.catch(reject);
      return result;
    };
  });
  const options = { indexURL: root, lockFileContents: lock, createPyodideModule: glue.default };
  const pyodide = await Promise.race([loadPyodide(options), unsupported]);
  pyodide.FS.writeFile("/engine.zip", engine);
  const handle = pyodide.runPython(START)(JSON.stringify(catalogue));
  // The service worker starts once we are ready, and would fetch again what is not yet stored.
  await Promise.race([Promise.all(keeping), new Promise((end) => setTimeout(end, STORING_MS))]);
  return handle;
}

/** @param {Uint8Array<ArrayBuffer>} source */
async function importBytes(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}
