// Opens a filter from a file: binary, hex or JSON, and gzipped or not.

import { Filter } from "isobloom";
import { explain, Problem } from "../errors.js";
import { identityOf, unpack } from "../files.js";
import { isList } from "../lists/inspect.js";

/** @import { Options } from "../forms.js" */
/** @import { TaskContext } from "../task.js" */

/**
 * @typedef {object} Source
 * @property {File} [file] none for the sample
 * @property {Blob} [contents] Kept, so that a file is unpacked once, and the sample fetched once.
 * @property {number} [others] How many more filters came with it, and were left.
 * @property {boolean} [isPasted] Such text is hex whatever it looks like, so a typo is named as one.
 */

/** @param {Source} source */
export const nameOf = ({ file }) => file?.name ?? "English words";

/** Hex and JSON are loaded from one string, and engines hold none much longer. */
const MAX_TEXT_BYTES = 500e6;

/** @type {Record<string, [what: string, advice: string]>} by content, where the page can help */
export const SPREADSHEETS = {
  xls: ["a spreadsheet", "To make a filter of it, save it as CSV and open that in Build."],
  zip: ["a zip file or a spreadsheet", "Unpack it, or save it as CSV and open that in Build."],
};

/** @type {Record<string, string>} by code */
const ADVICE = {
  TRUNCATED: "The file was cut short. Get it again.",
  CORRUPT: "The file is damaged. Get it again.",
};

async function fetchSample() {
  const response = await fetch("words.ibf").catch(() => undefined);
  const blob = response?.ok && (await response.blob().catch(() => undefined));
  if (blob) return blob;
  throw new Problem("The sample did not arrive.", {
    advice: "Check your connection and try again. Your own files need no connection.",
  });
}

/** @param {Source} source */
export async function contentsOf(source) {
  source.contents ??= await unpack(source.file ?? (await fetchSample()));
  return source.contents;
}

/** @param {Blob} blob */
function textOf(blob) {
  if (blob.size <= MAX_TEXT_BYTES) return blob.text();
  const advice = "If it is hex, isobloom convert makes it binary.";
  throw new Problem("A browser cannot hold this much text.", { advice });
}

/**
 * @param {any} error
 * @param {Blob} blob
 * @param {Options} options
 */
async function explainRefusal(error, blob, { format }) {
  const { code, reason, offset } = error;
  if (reason === "NOT_HEX") {
    const before = (await blob.slice(0, offset).text()).split("\n");
    const place = `Character ${before[before.length - 1].length + 1} of line ${before.length}`;
    return new Problem(`${place} is not a hex digit.`);
  }
  const { content, hex } = await identityOf(blob);
  if (code === "NOT_A_FILTER" && !format && !reason && content !== "json") {
    if (!hex && (await isList(blob))) {
      const advice = "To make a filter of its lines, open it in Build.";
      return new Problem("This is text, not a filter.", { advice });
    }
    const advice = "If you know what wrote it, choose its format below.";
    return new Problem("This is in no format that the page recognises.", {
      advice,
      options: ["format"],
    });
  }
  const { message, advice, options } = explain(error);
  // A file with no signature may only be in another format than was chosen.
  const isSure = content !== null || !format;
  const own = isSure ? ADVICE[code] : ADVICE[code] && "Check the choices below, or get it again.";
  return new Problem(message, { advice: own ?? advice, options });
}

/**
 * @param {Blob} blob
 * @param {Source} source
 * @param {Options} options
 * @param {TaskContext} context
 */
async function load(blob, { isPasted }, { hex: isRawHex, ...options }, { signal, report }) {
  if (blob.size === 0) throw new Problem("This file is empty.", { advice: "Get it again." });
  const { content, hex } = await identityOf(blob);
  // Any bytes can be a raw filter, whatever they look like.
  const isRaw = options.format === "raw";
  if (isPasted || (isRaw ? isRawHex : hex)) return Filter.loadHex(await textOf(blob), options);
  if (!isRaw && content === "json") {
    return Filter.fromJSON(await textOf(blob), { keyType: options.keyType });
  }
  if (!isRaw && content && content in SPREADSHEETS) {
    const [what, advice] = SPREADSHEETS[content];
    throw new Problem(`This is ${what}, not a filter.`, { advice });
  }
  const onProgress = (/** @type {number} */ done) => report(done / blob.size);
  return Filter.loadStream(blob, { ...options, signal, onProgress });
}

/**
 * @param {Source} source
 * @param {Options} options
 * @param {TaskContext} context
 */
export async function openSource(source, options, context) {
  const blob = await contentsOf(source);
  return load(blob, source, options, context).catch(async (error) => {
    // What came in the sample's place, such as a login page, is not worth keeping.
    if (!source.file && !context.signal.aborted) source.contents = undefined;
    throw error instanceof Problem ? error : await explainRefusal(error, blob, options);
  });
}
