// A list's answers as a file to save.
import { peek } from "../base/contents.js";
import { splitName } from "../base/files.js";
import { askAll } from "./answers.js";

/** @import { Turn } from "../base/result.js" */
/** @import { Answers, Choice } from "./answers.js" */

const PIECE_LENGTH = 1 << 20;

/**
 * The chosen rows, whole and under their header. Where their answers differ, those come first.
 * @param {Answers} answers
 * @param {Choice} choice
 * @param {Turn} turn
 */
export async function fileOfAnswers({ filter, list }, choice, turn) {
  const [first] = list.files;
  /** @type {Blob[]} */
  const pieces = [];
  const { column, field, encoding } = list.options;
  // Excel needs a byte order mark to read a table as UTF-8.
  let piece = (column || field) && (encoding || (await peek(first)).encoding) ? "\ufeff" : "";
  let lastHeader = "";
  await askAll(filter, list, turn, (rows, { header, delimiter }) => {
    const gap = delimiter === "space" ? " " : (delimiter ?? "\t");
    /** @type {(answer: string, text: string) => string} */
    const lineOf = (answer, text) => (choice === "all" ? `${answer}${gap}${text}\n` : `${text}\n`);
    if (header && header !== lastHeader) piece += lineOf("answer", header);
    lastHeader = header ?? lastHeader;
    for (const { answer, text } of rows) {
      if (choice === "all" || choice === answer) piece += lineOf(answer, text);
    }
    if (piece.length < PIECE_LENGTH) return;
    pieces.push(new Blob([piece]));
    piece = "";
  });
  const { stem, ending } = splitName(first);
  return new File([...pieces, piece], `${stem}-${choice}${ending}`);
}
