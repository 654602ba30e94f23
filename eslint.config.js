// Only checks scripts against .browserslistrc. Biome does the other linting.

import compat from "eslint-plugin-compat";

export default [{ ...compat.configs["flat/recommended"], settings: { lintAllEsApis: true } }];
