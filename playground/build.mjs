// Bundles the scripts and the styles: `node build.mjs FOLDER`.
// `imports.json` there lists what each entry needs before it runs, so that a page can preload it.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const web = join(here, "klondike_playground/web");
const outdir = resolve(process.argv[2]);

const oldest = readFileSync(join(here, ".browserslistrc"), "utf8").matchAll(/^([a-z]+)\w* >= (.+)$/gm);
const common = {
  absWorkingDir: web,
  outbase: web,
  outdir,
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "esm",
  target: [...oldest].map(([, name, version]) => name + version),
  // The site carries them whole, in its file of notices.
  legalComments: "none",
  logLevel: "warning",
};

/** @param {string[]} folders */
const importsOf = (...folders) =>
  folders
    .flatMap((folder) => readdirSync(join(web, folder)).map((name) => join(web, folder, name)))
    .filter((path) => path.endsWith(".js") && !path.endsWith("synthesiser.js"))
    .map((path) => `\nimport ${JSON.stringify(path)};`)
    .join("");

// esbuild makes a file for each set of entries that share a module. Play would need thirty, which
// a slow link brings six at a time. So an entry takes whole the folders that it has a part of.
const wholeFolders = {
  name: "whole folders",
  setup({ onLoad }) {
    onLoad({ filter: /\Wweb\W.*\Wmain\.js$/ }, ({ path }) => {
      const isPage = /^pages\W[\w-]+\Wmain/.test(relative(web, path));
      const folders = ["shared", "board", "session", ...(isPage ? ["store", "game"] : [])];
      return { contents: readFileSync(path, "utf8") + importsOf(...folders) };
    });
  },
};

const ofThisSite = ["course", "path", "terms", "today"].map((name) => ({
  in: join(here, `site/web/${name}.js`),
  out: `site/${name}`,
}));
const styles = readdirSync(join(web, "styles")).filter((name) => /^\d.*\.css$/.test(name));

const [{ metafile }] = await Promise.all([
  build({
    ...common,
    entryPoints: ["lesson/main.js", "pages/**/main.js"],
    plugins: [wholeFolders],
    splitting: true,
    metafile: true,
  }),
  build({ ...common, entryPoints: ["worker/worker.js", "worker/install.js", ...ofThisSite] }),
  build({ ...common, entryPoints: ["plain.js"], format: "iife", target: "es2015" }),
  build({
    ...common,
    stdin: {
      contents: styles.sort().map((name) => `@import "./${name}";`).join(""),
      resolveDir: join(web, "styles"),
      loader: "css",
    },
    entryNames: "boards",
    external: ["*.svg"],
  }),
]);

const named = (path) => relative(outdir, resolve(web, path)).replaceAll("\\", "/");
const imports = Object.entries(metafile.outputs).map(([path, output]) => [
  named(path),
  output.imports.filter(({ kind }) => kind === "import-statement").map((each) => named(each.path)),
]);
writeFileSync(join(outdir, "imports.json"), JSON.stringify(Object.fromEntries(imports)));
