// From iOS 18.3.1, WebAssembly's garbage-collected types can crash the tab (WebKit bug 293113).
// Pyodide uses them in two small modules, and does their work in JavaScript if they do not compile.

/** Whether this is an iPhone or an iPad. Only a page can tell: a worker has no `maxTouchPoints`. */
export function isIos() {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

/** Refuse both modules, in the worker. Pyodide compiles the first as soon as it is imported. */
export function refuseWasmGc() {
  const refusal = () => new WebAssembly.CompileError("wasm-gc is turned off on iOS.");
  // Pyodide calls this for that module alone.
  WebAssembly.compile = () => Promise.reject(refusal());
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw refusal();
      return new Module(bytes);
    },
  });
}
