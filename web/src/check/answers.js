// A filter's answers for a list of any length. Only counts and the first rows are kept.
import { readLines } from "isobloom/tools";
import { meter } from "../base/contents.js";
import { inFile } from "../base/problems.js";
import { utf8Of } from "../lists/decoding.js";
import { wordWarning } from "../lists/warnings.js";

/** @import { Filter } from "isobloom" */
/** @import { Turn } from "../base/result.js" */
/** @import { List } from "../lists/input.js" */
/** @import { Row } from "../lists/outline.js" */

/** @typedef {"all" | "present" | "absent"} Choice */
/** @typedef {Row & { answer: "present" | "absent" }} Answered */
/** @typedef {{ header: string | null, delimiter: string | null }} Table */

/**
 * @typedef {object} Answers
 * @property {Filter} filter
 * @property {List} list
 * @property {Record<Choice, { count: number, first: Answered[] }>} by
 * @property {string[]} warnings
 */

const MAX_ROWS = 200;

/**
 * @param {Filter} filter
 * @param {Row[]} rows
 * @returns {Answered[]}
 */
function answer(filter, rows) {
  const found = filter.hasEach(rows.map(({ key }) => key).filter((key) => key !== null));
  let next = 0;
  return rows.map(({ line, key, text }) => {
    const isFound = key !== null && found[next++] === 1;
    return { line, key, text, answer: isFound ? "present" : "absent" };
  });
}

/**
 * @param {Filter} filter
 * @param {List} list
 * @param {Turn} turn
 * @param {(rows: Answered[], table: Table) => void} visit ends each file with no rows
 * @returns {Promise<string[]>} the warnings
 */
export async function askAll(filter, { files, options }, { signal, report }, visit) {
  const onRead = meter(files, (share) => report({ step: "", share }));
  /** @type {string[]} */
  const warnings = [];
  for (const file of files) {
    const onWarning = (/** @type {Error} */ warning) =>
      warnings.push(wordWarning(warning, file, files));
    const summary = await readLines(utf8Of(file, { onRead, onWarning }), {
      ...options,
      onWarning,
      keyType: filter.keyType ?? undefined,
      signal,
      onRows(rows, header, delimiter) {
        visit(answer(filter, /** @type {Row[]} */ (rows)), { header, delimiter });
      },
    }).catch((error) => Promise.reject(inFile(error, file, files)));
    visit([], summary);
  }
  return warnings;
}

/**
 * @param {Filter} filter
 * @param {List} list
 * @param {Turn} turn
 * @returns {Promise<Answers>}
 */
export async function countAnswers(filter, list, turn) {
  const none = () => ({ count: 0, first: /** @type {Answered[]} */ ([]) });
  const by = { all: none(), present: none(), absent: none() };
  const warnings = await askAll(filter, list, turn, (rows) => {
    for (const row of rows) {
      if (by.all.count++ < MAX_ROWS) by.all.first.push(row);
      if (by[row.answer].count++ < MAX_ROWS) by[row.answer].first.push(row);
    }
  });
  return { filter, list, by, warnings };
}
