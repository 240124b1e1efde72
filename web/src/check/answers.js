// A filter's answers for a list of any length. Only counts and the first rows are kept.
import { readLines } from "isobloom/tools";
import { chunksOf, meter } from "../base/contents.js";
import { inFile } from "../base/problems.js";
import { keyOf } from "../lists/inspect.js";

/** @import { Filter } from "isobloom" */
/** @import { Turn } from "../base/result.js" */
/** @import { List, Row } from "../lists/inspect.js" */

/** @typedef {"all" | "present" | "absent"} Choice */
/** @typedef {Row & { answer: "present" | "absent" }} Answered */
/** @typedef {{ header: string | null, delimiter: string | null }} Layout */

/**
 * @typedef {object} Answers
 * @property {Filter} filter
 * @property {List} list
 * @property {Record<Choice, { count: number, first: Answered[] }>} by
 */

const MAX_ROWS = 200;

/**
 * A row with several keys comes once for each, and is present if any of them is.
 * @param {Filter} filter
 * @param {Row[]} rows
 */
function answer(filter, rows) {
  const found = filter.hasEach(rows.map(({ key }) => key).filter((key) => key !== null));
  let next = 0;
  /** @type {Answered[]} */
  const answered = [];
  for (const { line, key, text } of rows) {
    let row = answered.at(-1);
    if (row?.line === line) {
      row.key = `${keyOf(row)} ${key}`;
    } else {
      row = { line, key, text, answer: "absent" };
      answered.push(row);
    }
    if (key !== null && found[next++]) row.answer = "present";
  }
  return answered;
}

/**
 * @param {Filter} filter
 * @param {List} list
 * @param {Turn} turn
 * @param {(rows: Answered[], layout: Layout) => void} visit ends each file with no rows
 */
export async function askAll(filter, { files, options }, { signal, report }, visit) {
  const onRead = meter(files, (share) => report({ step: "", share }));
  for (const file of files) {
    const summary = await readLines(chunksOf(file, onRead), {
      ...options,
      keyType: filter.keyType ?? undefined,
      signal,
      onRows(rows, header, delimiter) {
        visit(answer(filter, rows), { header, delimiter });
      },
    }).catch((error) => Promise.reject(inFile(error, file, files)));
    visit([], summary);
  }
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
  await askAll(filter, list, turn, (rows) => {
    for (const row of rows) {
      if (by.all.count++ < MAX_ROWS) by.all.first.push(row);
      if (by[row.answer].count++ < MAX_ROWS) by[row.answer].first.push(row);
    }
  });
  return { filter, list, by };
}
