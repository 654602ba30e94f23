// The editor, for the lab's Python. lab/page/scripts.pyi gives it types.

import { startEarly } from "./early.js";

// If the loader has failed, it has said so.
if (window.snakeLab) window.snakeLab.takeOver = startEarly();
