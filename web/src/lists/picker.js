// A list's first rows as a table, with buttons that choose the column of the keys.
import { make, shorten } from "../base/dom.js";

/** @import { Table } from "./inspect.js" */

/** @typedef {{ column?: string, field?: number }} ColumnChoice neither, for whole lines */

const MAX_COLUMNS = 500;
const MAX_CELL_LENGTH = 32;

/**
 * Whether a row is a header is never guessed, since a wrong guess would drop a key.
 * @param {Table} table
 * @param {ColumnChoice} chosen
 * @param {(choice: ColumnChoice) => void} choose
 */
export function pickerRows({ names, rows }, chosen, choose) {
  const width = Math.min(MAX_COLUMNS, Math.max(names.length, ...rows.map((row) => row.length)));
  const index = chosen.field ? chosen.field - 1 : names.indexOf(chosen.column ?? "\n");
  /** @param {(i: number) => Node | string} contentAt */
  const rowOf = (contentAt) => {
    const cell = (/** @type {number} */ i) =>
      make("td", { className: i === index ? "chosen" : "" }, contentAt(i));
    return make("tr", {}, ...Array.from({ length: width }, (_, i) => cell(i)));
  };
  /** @type {(label: string, choice: ColumnChoice) => Node} */
  const button = (label, choice) => {
    const ariaPressed = `${choice.column === chosen.column && choice.field === chosen.field}`;
    const onclick = () => choose(choice);
    return make("button", { type: "button", ariaPressed, onclick }, label);
  };
  const heading = (/** @type {string} */ text) =>
    make("tr", {}, make("th", { colSpan: width }, text));
  const text = (cell = "") => shorten(cell, MAX_CELL_LENGTH);
  const byName = rowOf((i) => (names[i] ? button(text(names[i]), { column: names[i] }) : ""));
  return [
    ...(names.length > 0 ? [heading("Column name, if this is the header"), byName] : []),
    heading(names.length > 0 ? "Column number, if there is no header" : "Column number"),
    rowOf((i) => button(`Column ${i + 1}`, { field: i + 1 })),
    ...rows.map((cells) => rowOf((i) => text(cells[i]))),
  ];
}
