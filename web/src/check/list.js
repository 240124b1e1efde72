// Answers for a list of any length, on screen and as a download.

import { find, make, revealUnlessTyping, showProblem } from "../dom.js";
import { download, peek, splitName } from "../files.js";
import { countOf, showCount, showEstimate } from "../format.js";
import { cellsOf } from "../lists/input.js";
import { keyOf, readRows, rewriteRows } from "../lists/inspect.js";
import { presenceAt } from "../report/report.js";
import { Task } from "../task.js";
import { nameOf } from "./load.js";

/** @import { Opened } from "./check.js" */
/** @import { Filter } from "isobloom" */
/** @import { ListInput } from "../lists/input.js" */
/** @import { List, Row } from "../lists/inspect.js" */
/** @import { TaskContext } from "../task.js" */

/** @typedef {"all" | "present" | "absent"} Choice */
/** @typedef {Row & { answer: "present" | "absent" }} Answered */

/**
 * @typedef {object} Answers
 * @property {Opened} opened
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
 * @param {Opened} opened
 * @param {List} list
 * @param {TaskContext} context
 * @returns {Promise<Answers>}
 */
async function countAnswers(opened, list, context) {
  const none = () => ({ count: 0, first: /** @type {Answered[]} */ ([]) });
  const by = { all: none(), present: none(), absent: none() };
  await readRows(list, opened.filter.keyType, context, (rows) => {
    for (const row of answer(opened.filter, rows)) {
      if (by.all.count++ < MAX_ROWS) by.all.first.push(row);
      if (by[row.answer].count++ < MAX_ROWS) by[row.answer].first.push(row);
    }
  });
  return { opened, list, by };
}

/**
 * Puts an apostrophe before whatever a spreadsheet would run as a formula, but for plain numbers.
 * It looks behind every usual delimiter, as the spreadsheet may split by any.
 * @param {string} delimiter
 * @returns {(row: string) => string}
 */
function formulaEscaper(delimiter) {
  const gap = `\\u{${delimiter.codePointAt(0)?.toString(16)}}`;
  const cellStart = `(?:^|[,;\\t\\r\\n]|${gap})`;
  const number = "[-+][\\d.,]*(?:[eE][-+]?\\d+)?%?";
  const harmless = ` *(?:${number}|"${number}")(?:${gap}|$)`;
  // Where the comma is decimal, the two cells -1,2+A1 are one formula.
  const joins = delimiter === "," ? `|(?<!,)(?= *${number},(?:[^\\p{L}",]|[eE][-+\\d]))` : "";
  const formula = new RegExp(`${cellStart}(?:(?!${harmless})${joins})[" ]*(?=[-=+@])`, "gu");
  return (row) => row.replace(formula, "$&'");
}

/**
 * The chosen rows, whole and under their header. With "all", each has its answer in front.
 * @param {Answers} answers
 * @param {Choice} choice
 * @param {boolean} keepsFormulas
 * @param {TaskContext} context
 */
async function fileOfAnswers({ opened, list }, choice, keepsFormulas, context) {
  const [first] = list.files;
  const { column, field, encoding, raw } = list.options;
  const isTable = column || field;
  // Excel needs a byte order mark to read a table as UTF-8.
  const hasMark = isTable && (encoding || (await peek(first)).encoding);
  let lastHeader = "";
  const blobs = await rewriteRows(
    list,
    opened.filter.keyType,
    context,
    (rows, header, delimiter) => {
      const gap = delimiter === "space" ? " " : (delimiter ?? "\t");
      const escaped = keepsFormulas ? String : formulaEscaper(gap);
      /** @type {(answer: string, row: unknown) => unknown[]} */
      const lineOf = (answer, row) => [choice === "all" ? answer + gap : "", row, "\n"];
      const parts = header && header !== lastHeader ? lineOf("answer", escaped(header)) : [];
      lastHeader = header ?? lastHeader;
      for (const row of answer(opened.filter, rows)) {
        if (choice !== "all" && choice !== row.answer) continue;
        parts.push(...lineOf(row.answer, raw && keepsFormulas ? row.key : escaped(row.text)));
      }
      return parts;
    },
  );
  if (hasMark) blobs.unshift(new Blob(["\ufeff"]));
  const { stem, ending } = splitName(first.name);
  const filterStem = splitName(nameOf(opened.source)).stem;
  return new File(blobs, `${stem}-${choice}-${filterStem}${isTable ? ending : ".txt"}`);
}

const select = find("#list-choice", HTMLSelectElement);
const choice = () => /** @type {Choice} */ (select.value);

/** @type {Task<File>} */
const saving = new Task(
  ({ value, error }) => {
    showProblem(find("#save-problem"), "The answers were not saved", error);
    if (value) download(value);
  },
  find("#save-progress", HTMLProgressElement),
);

/** @type {Task<Answers>} */
const answers = new Task(draw, find("#list-progress", HTMLProgressElement));

/** @param {Answers} answers */
function drawAnswers({ opened: { filter, source, summary }, list, by }) {
  const { tone, words } = presenceAt(summary.estimatedErrorRate);
  const all = countOf(by.all.count, list.options.column || list.options.field ? "row" : "key");
  const [present, absent] = [by.present, by.absent].map(({ count }) => showCount(count));
  const rate = showEstimate(summary.estimatedErrorRate);
  find("#list-summary").textContent = [
    `Against ${nameOf(source)}, ${all}: ${present} ${words}, ${absent} certainly absent.`,
    tone === "good" ? "" : ` Keys never added pass ${rate} of the time.`,
    filter.keyType === "text" && !filter.ignoreCase ? " Letter case counts in this filter." : "",
  ].join("");

  const { count, first } = by[choice()];
  const rows = first.map((row) => {
    const isPresent = row.answer === "present";
    const cell = make("td", { tone: isPresent ? tone : "absent" }, isPresent ? words : "absent");
    return make("tr", {}, ...cellsOf(row), cell);
  });
  find("#list-rows").replaceChildren(...rows);
  find("#list-rest").hidden = first.length === count;
  find("#list-rest").textContent =
    `These are the first ${first.length}. The download has them all.`;
}

function draw() {
  const { value, error } = answers.state;
  saving.clear();
  showProblem(find("#list-problem"), "This list cannot be checked", error);
  find("#list-summary").textContent = "";
  find("#list-answers").hidden = !value;
  if (value) drawAnswers(value);
}

/**
 * @param {Opened | undefined} opened none while no filter can answer
 * @param {ListInput} input
 */
export async function answerList(opened, input) {
  if (!opened) return answers.clear();
  const { value, error } = await answers.compute(async (context) => {
    // The list's input shows its own errors.
    const list = await input.read().catch(() => undefined);
    return list && countAnswers(opened, list, context);
  });
  if (error) input.showOptionsFor(error);
  if (value || error) revealUnlessTyping(find(error ? "#list-problem" : "#list-summary"));
}

/** @param {boolean} keepsFormulas */
function save(keepsFormulas) {
  const { value } = answers.state;
  if (value) saving.compute((context) => fileOfAnswers(value, choice(), keepsFormulas, context));
}

select.addEventListener("change", draw);
find("#list-save").addEventListener("click", () => save(false));
find("#list-save-exact").addEventListener("click", () => save(true));
