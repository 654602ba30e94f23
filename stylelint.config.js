// Checks styles against .browserslistrc, and for one slow selector. Biome does the other linting.

const ignore = [
  "css-nesting", // The build flattens it.
  "css-resize", // iOS has no handle to turn off.
  "css-touch-action", // Safari on a Mac has no touch.
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    // On what holds the board, :has() restyles the page whenever a piece comes or goes.
    "selector-disallowed-list": [
      /(html|:root|body|main|#table|#stage|#board|\[data-screen\S*):has\(/,
    ],
    // "Partial" marks whole families, such as clip-path, that no browser has in full.
    "plugin/no-unsupported-browser-features": [true, { ignore, ignorePartialSupport: true }],
  },
};
