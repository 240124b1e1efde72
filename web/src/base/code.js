// Spells options and names as JavaScript or the shell would have them.

/** @import { Options } from "./options.js" */

/** @param {Options} options */
const entriesOf = (options) => Object.entries(options).filter(([, value]) => value !== undefined);

/**
 * Options as an object in JavaScript.
 * @param {Options} options
 */
export function literalOf(options) {
  const lines = entriesOf(options).map(([name, value]) => {
    if (typeof value === "bigint") return `  ${name}: ${value}n,\n`;
    const grouped = Number.isInteger(value) && value.toLocaleString("en").replaceAll(",", "_");
    return `  ${name}: ${grouped || JSON.stringify(value)},\n`;
  });
  return `{\n${lines.join("")}}`;
}

/**
 * Options as the command's flags.
 * @param {Options} options
 */
export function flagsOf(options) {
  return entriesOf(options).map(
    ([name, value]) => `--${name.replace(/[A-Z]/, "-$&").toLowerCase()} ${value}`,
  );
}

/**
 * A file's name as one word of a shell command, which cannot pass for a flag.
 * @param {string} name
 */
export function pathInShell(name) {
  const path = name.startsWith("-") ? `./${name}` : name;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
