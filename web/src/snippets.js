// The code that makes a planned filter.

/** @typedef {{ kind: string, capacity: number, errorRate: number, byteLength: number }} Planned */

const DEFAULT_MAX_BYTES = 2 ** 34;

/**
 * @param {Planned} planned
 * @returns {[name: string, value: string | number][]} the options that must be given
 */
function optionsOf({ kind, capacity, errorRate, byteLength }) {
  return Object.entries({
    capacity,
    errorRate,
    ...(kind !== "classic" && { kind }),
    ...(byteLength > DEFAULT_MAX_BYTES && { maxBytes: byteLength }),
  });
}

/** @param {Planned} planned */
export function javaScriptFor(planned) {
  const lines = optionsOf(planned).map(([name, value]) => {
    const grouped = Number.isInteger(value) && value.toLocaleString("en").replaceAll(",", "_");
    return `  ${name}: ${grouped || JSON.stringify(value)},\n`;
  });
  return `import { Filter } from "isobloom";\n\nconst filter = new Filter({\n${lines.join("")}});`;
}

/** @param {Planned} planned */
export function commandFor(planned) {
  const flags = optionsOf(planned).map(
    ([name, value]) => `--${name.replace(/[A-Z]/, "-$&").toLowerCase()} ${value}`,
  );
  return ["isobloom build keys.txt", ...flags, "-o keys.ibf"].join(" \\\n  ");
}
