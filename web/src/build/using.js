// The code that uses a built filter.
import { flagsOf, literalOf, pathInShell } from "../base/code.js";

/** @import { Options } from "../base/options.js" */
/** @import { Built } from "./build-worker.js" */

/**
 * What a file in this format does not say about itself.
 * @param {string} format
 * @param {Built["shape"]} shape
 * @returns {Options}
 */
export function optionsToLoad(format, { keyType, kind, scheme, bits, hashes, seed }) {
  if (format === "isobloom") return {};
  const shape = { kind, scheme, bits, hashes, seed };
  return { format, keyType, ...(format === "raw" && shape) };
}

/**
 * @param {string} name of the file
 * @param {Options} options of loading
 * @param {boolean} suitsLite
 */
export function codeToUse(name, options, suitsLite) {
  const { format, ...others } = options;
  const rest = format ? `, ${literalOf(options)}` : "";
  const fetching = `const response = await fetch(${JSON.stringify(encodeURIComponent(name))});`;
  const asking = "filter.has(key); // false: certainly absent";
  const inPage = suitsLite
    ? [
        'import { load } from "isobloom/lite";\n',
        fetching,
        "const filter = load(await response.arrayBuffer());",
      ]
    : [
        'import { Filter } from "isobloom";\n',
        fetching,
        `const filter = await Filter.loadStream(response${rest});`,
      ];
  const inNode = [
    'import { readFilter } from "isobloom/node";\n',
    `const filter = await readFilter(${JSON.stringify(name)}${rest});`,
  ];
  const flags = flagsOf({ from: format, ...others });
  return {
    "In a page": [...inPage, asking].join("\n"),
    "In Node": [...inNode, asking].join("\n"),
    "Command line": ["isobloom check", ...flags, pathInShell(name), "list.txt"].join(" "),
  };
}
