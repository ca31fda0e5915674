// Runs the Python job that pyodide.py writes to standard input.
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const job = await json(process.stdin);
const { loadPyodide } = await import(pathToFileURL(`${job.pyodide}/pyodide.mjs`).href);
const pyodide = await loadPyodide({
  indexURL: job.pyodide,
  stdLibURL: job.library,
  lockFileContents: job.lock,
  env: job.environment,
  stdout: (line) => process.stdout.write(`${line}\n`),
});
for (const [inside, outside] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, outside);
try {
  pyodide.runPython(job.code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
