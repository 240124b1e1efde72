// The code that Build and Plan offer, and the boxes that show it.

import { kindCan } from "isobloom/tools";
import { make } from "./dom.js";
import { DEFAULT_KIND } from "./kinds.js";

/** @import { Options } from "./forms.js" */
/** @import { Kind } from "./kinds.js" */
/** @import { Needs } from "./plan/plan.js" */

/** @param {Options} options */
const entriesOf = (options) => Object.entries(options).filter(([, value]) => value !== undefined);

/**
 * Options as an object in JavaScript.
 * @param {Options} options
 */
function literalOf(options) {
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
function flagsOf(options) {
  return entriesOf(options).map(
    ([name, value]) => `--${name.replace(/[A-Z]/, "-$&").toLowerCase()} ${value}`,
  );
}

/** @param {string} text */
const shellWord = (text) =>
  /^[\w./@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/**
 * What a file in this format does not say about itself.
 * @param {string} format
 * @param {import("./report/survey.js").Summary} summary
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
 * @param {string} key the default is a key of every type
 */
export function codeToUse(name, options, suitsLite, key = "0".repeat(32)) {
  const { format, ...others } = options;
  const rest = format ? `, ${literalOf(options)}` : "";
  const fetching = `const response = await fetch(${JSON.stringify(encodeURIComponent(name))});`;
  const asking = `// false means certainly absent\nconsole.log(filter.has(${JSON.stringify(key)}));`;
  const [names, entry, loading] = suitsLite
    ? ["load", "isobloom/lite", "load(await response.arrayBuffer())"]
    : ["Filter", "isobloom", `await Filter.loadStream(response${rest})`];
  const inPage = [`import { ${names} } from "${entry}";\n`, fetching, `const filter = ${loading};`];
  const inNode = [
    'import { readFilter } from "isobloom/node";\n',
    `const filter = await readFilter(${JSON.stringify(name)}${rest});`,
  ];
  const path = name.startsWith("-") ? `./${name}` : name;
  const flags = flagsOf({ from: format, ...others });
  return {
    "In a page": [...inPage, asking].join("\n"),
    "In Node": [...inNode, asking].join("\n"),
    "Command line": ["isobloom check", ...flags, shellWord(path), "-k", shellWord(key)].join(" "),
  };
}

const DEFAULT_MAX_BYTES = 2 ** 34;

/**
 * @param {Kind} kind
 * @param {Needs} needs
 * @param {number} byteLength
 */
export function codeToMake(kind, { capacity, errorRate, change, isGuess }, byteLength) {
  const fitsItsKeys = !kindCan(kind, "add") || (change === "never" && isGuess);
  const options = {
    kind: kind === DEFAULT_KIND ? undefined : kind,
    capacity: fitsItsKeys ? undefined : capacity,
    errorRate,
    maxBytes: byteLength > DEFAULT_MAX_BYTES ? byteLength : undefined,
  };
  return {
    JavaScript: `import { Filter } from "isobloom";\n\nconst keys = ["ant", "bee"];\nconst filter = Filter.from(keys, ${literalOf(options)});`,
    "Command line": ["isobloom build keys.txt", ...flagsOf(options), "-o keys.ibf"].join(" \\\n  "),
  };
}

/**
 * @param {HTMLElement} code
 * @param {HTMLElement} status
 */
async function copy(code, status) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    status.textContent = "Copied.";
  } catch {
    getSelection()?.selectAllChildren(code);
    status.textContent = "The browser would not copy it. It is selected for you.";
  }
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} snippets by title
 */
export function showSnippets(root, snippets) {
  const boxes = Object.entries(snippets).map(([title, text]) => {
    const code = make("pre", { tabIndex: 0 }, text); // The keyboard must scroll it.
    const status = make("p", { className: "hint", role: "status" });
    const button = make("button", { type: "button", ariaLabel: `Copy: ${title}` }, "Copy");
    button.onclick = () => copy(code, status);
    const actions = make("div", { className: "actions" }, status, button);
    const heading = make("div", { className: "spread" }, make("h3", {}, title), actions);
    return make("div", { className: "snippet" }, heading, code);
  });
  root.replaceChildren(...boxes);
}
