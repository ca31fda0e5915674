"""A copy of the site that passes a browser off as another device, and reports its wasm."""

import json
import shutil

_MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.4 Safari/605.1.15"
DEVICES = {
    "iPhone": ("Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Mobile/15E148", 5),
    "iPad": (_MAC, 5),
    "Mac": (_MAC, 0),
}
# An export of each of Pyodide's modules that use wasm-gc.
WASM_GC = {"Jsv_GetError_import", "trampoline_call"}

_PAGE = """<script>{
    const [userAgent, maxTouchPoints] = %s;
    for (const [name, value] of Object.entries({userAgent, maxTouchPoints}))
        Object.defineProperty(navigator, name, {value});
    window.compiled = [];
    window.reports = new BroadcastChannel("wasm");
    reports.onmessage = ({data}) => compiled.push(...data);
}</script>"""
# It runs before our own code, so it sees only what gets through to the browser.
_WORKER = """{
    const {Module, compile} = WebAssembly;
    const reports = new BroadcastChannel("wasm");
    const report = (module) => {
        reports.postMessage(["a module", ...Module.exports(module).map(({name}) => name)]);
        return module;
    };
    WebAssembly.compile = (bytes) => compile(bytes).then(report);
    WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => report(new Module(bytes))});
}
"""


def watched_copy(site_folder, scratch, device):
    """Its Play page lists, in `window.compiled`, the exports of each small module compiled."""
    folder = shutil.copytree(site_folder, scratch / "site")
    page = folder / "play/index.html"
    text = page.read_text(encoding="utf-8")
    page.write_text(
        text.replace("</head>", _PAGE % json.dumps(device) + "</head>", 1), encoding="utf-8"
    )
    for worker in folder.glob("assets/klondike/scripts.*/worker/worker.js"):
        worker.write_bytes(_WORKER.encode() + worker.read_bytes())
    return folder
