import js from "@eslint/js";
import mdn from "@mdn/browser-compat-data" with { type: "json" };
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";
import globals from "globals";

const browsers = browserslist.loadConfig({ path: `${import.meta.dirname}/klondike_playground` });

/** Whether a supported browser lacks a feature, by MDN's data. */
function isTooNew({ __compat: feature }) {
  return browsers.some((line) => {
    const [name, oldest] = line.replace("ios_saf", "safari_ios").split(" >= ");
    const added = [feature.support[name]].flat().map((support) => `${support.version_added}`);
    return !added.some((version) => parseFloat(version.replace("≤", "")) <= parseFloat(oldest));
  });
}

/** The names of an interface's members that are too new. MDN's other entries have a `_` or `@`. */
function tooNewIn(members) {
  return Object.entries(members)
    .map(([name, member]) => [name.replace(/_static$/, ""), member])
    .filter(([name, member]) => !/[_@]/.test(name) && member.__compat && isTooNew(member))
    .map(([property]) => ({ property, message: "A browser in .browserslistrc lacks it." }));
}

// The compat plugin misses an object's own members (`element.role`) and some statics (`URL.parse`).
const tooNewMembers = [
  ...[mdn.api.Element, mdn.api.HTMLElement, mdn.javascript.builtins.Array].flatMap(tooNewIn),
  ...Object.entries({ ...mdn.api, ...mdn.javascript.builtins }).flatMap(([object, members]) =>
    tooNewIn(members).map((member) => ({ object, ...member })),
  ),
];

/** Each folder of web/, and the others that it may import. */
const IMPORTS = {
  board: [],
  worker: ["board"],
  store: ["board"],
  session: ["board", "worker", "store"],
  lesson: ["board", "worker", "store", "session"],
  "pages/game": ["board", "worker", "store", "session"],
  "pages/play": ["board", "worker", "store", "session", "game"],
  "pages/analyse": ["board", "worker", "store", "session", "game"],
  "pages/puzzles": ["board", "worker", "store", "session", "game"],
  "pages/games": ["board", "worker", "store", "session", "game"],
  "pages/daily": ["board", "worker", "store", "session", "game"],
  "pages/editor": ["board", "worker", "store", "session", "game"],
  "pages/embed": ["board", "worker", "store", "session", "game"],
};

const importRules = Object.entries(IMPORTS).map(([folder, allowed]) => {
  const known = [...Object.keys(IMPORTS).map((each) => each.split("/").at(-1)), "site"];
  const others = known.filter((name) => !allowed.includes(name) && !folder.endsWith(name));
  const message = `web/${folder}/ may import only these folders: ${allowed.join(", ") || "none"}.`;
  const patterns = [{ regex: `/(${others.join("|")})/`, message }];
  return {
    files: [`klondike_playground/web/${folder}/**`],
    rules: { "no-restricted-imports": ["error", { patterns }] },
  };
});

export default [
  { ignores: ["klondike_playground/web/store/{idb,glicko2}/"] },
  ...importRules,
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["{klondike_playground,site}/**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    settings: { browsers, lintAllEsApis: true },
    rules: { "compat/compat": "error", "no-restricted-properties": ["error", ...tooNewMembers] },
  },
  { files: ["**/plain.js"], languageOptions: { ecmaVersion: 2015, sourceType: "script" } },
  { files: ["klondike_playground/web/**", "site/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
];
