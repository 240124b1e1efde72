// The input for a list of keys: typed, pasted, picked or dropped, with a table to choose a column in.
import { find, hint, make, reveal, shorten, showProblem } from "../dom.js";
import { explain, LIST_LABELS } from "../errors.js";
import { onPick } from "../files.js";
import { showCount, showSize } from "../format.js";
import { setUpFields } from "../forms.js";
import { Task } from "../task.js";
import { inspect, keyOf } from "./inspect.js";

/** @import { Options } from "../forms.js" */
/** @import { Inspection, Row, Table } from "./inspect.js" */
/** @import { State } from "../task.js" */

/** @typedef {{ column?: string, field?: number, onward?: boolean }} ColumnChoice neither, for whole lines */

const MAX_COLUMNS = 500;
const MAX_CELL_LENGTH = 32;

/**
 * Whether a row is a header is never guessed, since a wrong guess would drop a key.
 * @param {Table} table
 * @param {ColumnChoice} chosen
 * @param {(choice: ColumnChoice) => void} choose
 */
function pickerRows({ names, rows, isHosts }, chosen, choose) {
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
    ...(names.length > 0 ? [heading("Column name, if this is a header"), byName] : []),
    heading(names.length > 0 ? "Column number, with no header" : "Column number"),
    rowOf((i) => button(`Column ${i + 1}`, { field: i + 1, onward: isHosts && i > 0 })),
    ...rows.map((cells) => rowOf((i) => text(cells[i]))),
  ];
}

/** A text area with more than this makes the page stutter, so a longer paste is held as a file. */
const MAX_PASTE = 100_000;
const TYPED_NAME = "keys.txt";
const PREVIEW_ROWS = 4;
const MAX_KEY_SHOWN = 200;

/**
 * A row's number and key, as cells of a table.
 * @param {Row} row
 */
export function cellsOf(row) {
  const shown = shorten(keyOf(row), MAX_KEY_SHOWN);
  const cell = shown ? make("td", { className: "name" }, shown) : make("td", {}, "(empty cell)");
  return [make("td", {}, showCount(row.line)), cell];
}

export class ListInput {
  /** @type {File[]} they take the place of the text area */
  #held = [];
  /** @type {ColumnChoice} */
  #choice = {};
  /** @type {Task<Inspection>} */
  #inspection = new Task(() => this.#draw());
  /** @type {Promise<State<Inspection>>} */
  #settled = Promise.resolve({});
  #fields;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange
   */
  constructor(root, onChange) {
    root.append(find("#list-input", HTMLTemplateElement).content.cloneNode(true));
    this.root = root;
    this.onChange = onChange;
    this.text = find("textarea", HTMLTextAreaElement, root);
    this.details = find("details", HTMLDetailsElement, root);
    this.#fields = setUpFields(root);
    this.#reset();

    this.text.addEventListener("input", () => {
      if (!this.text.value) this.#reset();
      this.#update();
    });
    this.text.addEventListener("paste", (event) => this.#paste(event));
    this.details.addEventListener("input", () => this.#update());
    this.details.addEventListener("toggle", () => this.#drawPicker());
    this.#part(".whole-lines").onclick = () => this.#choose({});
    this.#part(".held button").onclick = () => {
      this.hold([]);
      this.text.focus();
    };
    onPick(find("[type=file]", HTMLInputElement, root), (files) => this.hold(files));
  }

  /** @param {string} selector */
  #part = (selector) => find(selector, HTMLElement, this.root);

  get isEmpty() {
    return this.#held.length === 0 && !this.text.value;
  }

  /** The list, if one was given. It rejects if the list is refused. */
  async read() {
    const { value, error = value?.error } = await this.#settled;
    if (error) throw error;
    return value?.list;
  }

  /** @param {File[]} files */
  async hold(files) {
    this.#held = files;
    this.root.closest("details")?.setAttribute("open", "");
    this.#part(".typed").hidden = files.length > 0;
    this.#part(".held").hidden = files.length === 0;
    const items = files.map(({ name, size }) =>
      make("li", {}, make("strong", { className: "name" }, name), " ", hint(showSize(size))),
    );
    this.#part(".held ul").replaceChildren(...items);
    this.#reset();
    const { value, error } = await this.#update();
    if (files.length > 0 && (value || error)) reveal(this.root);
  }

  /**
   * Opens the list's options if the error names any of them.
   * @param {unknown} error
   */
  showOptionsFor(error) {
    if (explain(error).options.some((option) => option in LIST_LABELS)) this.details.open = true;
  }

  /** Options that suited one list could misread the next. */
  #reset() {
    this.#choice = {};
    this.#part(".picker").hidden = true;
    this.details.open = false;
    for (const field of Object.values(this.#fields)) {
      Object.assign(field, { value: "", checked: field.defaultChecked });
    }
    this.#fields.encoding.disabled = this.#held.length === 0;
  }

  /** @param {ColumnChoice} choice */
  #choose(choice) {
    this.#choice = choice;
    this.#fields.asWritten.checked = !choice.column && !choice.field;
    this.#fields.onward.checked = Boolean(choice.onward);
    this.#update();
  }

  /** @returns {Options} */
  #settings() {
    const entries = Object.entries(this.#fields).map(([option, field]) => [
      option,
      field.type === "checkbox" ? field.checked : field.value.trim() || undefined,
    ]);
    const { onward, skip, ...options } = Object.fromEntries(entries);
    const { column, field } = this.#choice;
    return {
      ...options,
      skip: skip && +skip,
      column,
      field: field && onward ? `${field}-` : field,
    };
  }

  #update() {
    this.#settled = this.#inspection.compute(async ({ signal }) => {
      // Some ways of inserting text fire an event for each line. Only the last needs reading.
      await new Promise((resume) => setTimeout(resume));
      signal.throwIfAborted();
      if (this.isEmpty) return {};
      const files = this.#held.length > 0 ? this.#held : [new File([this.text.value], TYPED_NAME)];
      return inspect(files, this.#settings(), signal);
    });
    this.onChange();
    return this.#settled;
  }

  #drawPicker() {
    const { isRunning, value } = this.#inspection.state;
    // The table stays while the list is read again, to keep the focus.
    if (isRunning) return;
    const table = value?.table;
    const { column, field } = this.#choice;
    // A column of HTML or patterns would be no better than its lines.
    const mayHelp = this.details.open && !value?.error;
    const isOffered = table?.needsColumn || column || field || mayHelp;
    this.#part(".picker").hidden = !(isOffered && table?.rows.length);
    if (!table) return;
    const body = this.#part(".picker tbody");
    const buttons = () => [...body.querySelectorAll("button")];
    const focused = buttons().findIndex((button) => button.matches(":focus"));
    body.replaceChildren(...pickerRows(table, this.#choice, (choice) => this.#choose(choice)));
    buttons()[focused]?.focus();
    this.#part(".whole-lines").ariaPressed = `${!column && !field && !value?.error}`;
  }

  #draw() {
    const { value, error = value?.error } = this.#inspection.state;
    showProblem(this.#part(".problem"), "This list cannot be read yet", error);
    if (error) this.showOptionsFor(error);
    this.#drawPicker();
    const isPlainText = this.#held.length === 0 && this.#part(".picker").hidden;
    const rows = isPlainText ? [] : (value?.list?.rows.slice(0, PREVIEW_ROWS) ?? []);
    this.#part(".preview").hidden = rows.length === 0;
    this.#part(".preview tbody").replaceChildren(
      ...rows.map((row) => make("tr", {}, ...cellsOf(row))),
    );
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const { value, selectionStart, selectionEnd } = this.text;
    if (value && selectionEnd - selectionStart === value.length) this.#reset();
    if (pasted.length <= MAX_PASTE) return;
    event.preventDefault();
    const parts = [value.slice(0, selectionStart), pasted, value.slice(selectionEnd)];
    this.hold([new File(parts, TYPED_NAME)]);
    this.#part(".held button").focus();
  }
}
