// Forms whose fields are named after the library's options. The library reads and judges the values.

import { choicesOf, parseCount, parseDuration, parseRate } from "isobloom/tools";
import { make } from "./dom.js";
import { LABELS, Problem } from "./errors.js";

/** @typedef {Record<string, any>} Options */

/** @type {Record<string, string>} for the options whose choices the library does not list */
const CHOICES = {
  delimiter: ", ; : | tab space",
  encoding:
    "windows-1252 windows-1250 windows-1251 macintosh Shift_JIS GB18030 Big5 EUC-KR UTF-16LE UTF-16BE",
};

/**
 * Gives each bare field its choices, and the label by which error messages name it.
 * @param {HTMLElement} root
 * @returns {Record<string, HTMLInputElement>} the fields, by option
 */
export function setUpFields(root) {
  /** @type {any[]} */
  const fields = [...root.querySelectorAll(".fields > :is(input, select)")];
  const entries = fields.map((field) => {
    const option = field.name || field.dataset.option;
    const choices = field.options ? (CHOICES[option]?.split(" ") ?? choicesOf(option)) : [];
    field.append(...choices.map((name) => new Option(name)));
    const isBox = field.type === "checkbox";
    const label = make("label", { className: isBox ? "choice beside" : "field" }, LABELS[option]);
    field.replaceWith(label);
    label[isBox ? "prepend" : "append"](field);
    return [option, field];
  });
  return Object.fromEntries(entries);
}

const COUNT = "a whole number, such as 50,000 or 50k";

/** @type {Record<string, [parse: (text: string) => unknown, expected?: string]>} */
const READERS = {
  capacity: [parseCount, COUNT],
  bits: [parseCount, COUNT],
  hashes: [parseCount, "a whole number"],
  errorRate: [parseRate, "a share, such as 0.1% or 0.001"],
  window: [parseDuration, "a time, such as 90s, 15m, 24h or 7d"],
  // A seed has 64 bits, which is more than a count.
  seed: [(text) => (/^\d+$/.test(text) ? BigInt(text) : undefined), "decimal digits"],
  ignoreCase: [Boolean],
};

/**
 * The options in a form. An empty or disabled field gives none.
 * @param {HTMLFormElement} form
 */
export function readOptions(form) {
  /** @type {Options} */
  const options = {};
  for (const [option, entry] of new FormData(form)) {
    const text = String(entry).trim();
    if (text === "") continue;
    const [parse, expected] = READERS[option] ?? [String];
    options[option] = parse(text);
    if (options[option] === undefined) {
      throw new Problem(`Write “${LABELS[option]}” as ${expected}, not “${text}”.`, {
        options: [option],
      });
    }
  }
  return options;
}

/**
 * Shows a field with its label, or hides it and leaves it out of the options.
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {boolean} applies
 */
export function showField(field, applies) {
  field.disabled = !applies;
  for (const label of field.labels ?? []) label.hidden = !applies;
}
