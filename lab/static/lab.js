// What the lab's Python cannot do itself. lab/page/scripts.pyi gives it types.

import { Editor } from "./editor.js";
import { Sandbox } from "./sandbox.js";

window.snakeLab = { Editor, Sandbox };
