// The code that makes a planned filter.
import { kindCan } from "isobloom/tools";
import { flagsOf, literalOf } from "../base/code.js";
import { USUAL_KIND } from "../base/kinds.js";

const DEFAULT_MAX_BYTES = 2 ** 34;

/**
 * @param {import("../base/kinds.js").Kind} kind
 * @param {import("./needs.js").Needs} needs
 * @param {number} byteLength
 */
export function codeToMake(kind, { capacity, errorRate, change, isGuess }, byteLength) {
  const fitsItsKeys = !kindCan(kind, "add") || (change === "never" && isGuess);
  const options = {
    kind: kind === USUAL_KIND ? undefined : kind,
    capacity: fitsItsKeys ? undefined : capacity,
    errorRate,
    maxBytes: byteLength > DEFAULT_MAX_BYTES ? byteLength : undefined,
  };
  return {
    JavaScript: `import { Filter } from "isobloom";\n\nconst filter = Filter.from(keys, ${literalOf(options)});`,
    "Command line": ["isobloom build keys.txt", ...flagsOf(options), "-o keys.ibf"].join(" \\\n  "),
  };
}
