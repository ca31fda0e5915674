import browserslist from "browserslist";

/** What a browser may skip, since the page is whole without it. The names are MDN's. */
const REFINEMENTS = [
  "at-rules.property",
  "at-rules.property.inherits",
  "at-rules.property.initial-value",
  "at-rules.page",
  "at-rules.property.syntax",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.font-variant-emoji",
  "properties.forced-color-adjust",
  "properties.resize",
  "selectors.-moz-progress-bar",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  // Firefox has it from 121, so it may tint or tidy but never be the only sign of a state.
  "selectors.has",
];

export default {
  // It needs tslib to read a url(), and does not say so: package.json lists that for it.
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        browserslist: browserslist.loadConfig({ path: import.meta.dirname }),
        allow: { features: REFINEMENTS, partialImplementation: true, prefix: true },
      },
    ],
    // Nesting needs Safari 17.2, and only some of our styles pass through esbuild.
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
  },
};
