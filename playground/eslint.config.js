import { readdirSync } from "node:fs";

import js from "@eslint/js";
import mdn from "@mdn/browser-compat-data" with { type: "json" };
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";
import globals from "globals";

const browsers = browserslist.loadConfig({ path: import.meta.dirname });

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

/** The folders of web/, from the bottom up. Each imports only from the rows before its own. */
const LAYERS = [
  ["shared"],
  ["board", "worker", "store"],
  ["session"],
  ["lesson", "game"],
  readdirSync(`${import.meta.dirname}/klondike_playground/web/pages`).map((name) => `pages/${name}`),
];

const importRules = LAYERS.flatMap((row, level) =>
  row.map((folder) => {
    const above = [...LAYERS.slice(level).flat(), "site"].filter((each) => each !== folder);
    const regex = `/(${above.map((each) => each.split("/").at(-1)).join("|")})/`;
    const message = `web/${folder}/ may import only from the layers below it.`;
    return {
      files: [`klondike_playground/web/${folder}/**`],
      rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
    };
  }),
);

export default [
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
