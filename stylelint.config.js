// Only checks styles against .browserslistrc. Biome does the other linting.

const ignore = [
  "css-nesting", // The build flattens it.
  "css-resize", // iOS has no handle to turn off.
  "css-touch-action", // Safari on a Mac has no touch.
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    // "Partial" marks whole families, such as clip-path, that no browser has in full.
    "plugin/no-unsupported-browser-features": [true, { ignore, ignorePartialSupport: true }],
  },
};
