// Lists of keys that are typed, pasted, picked or dropped, with the keys as they will be read.
import { fillFromTemplate, find, make, reveal, shorten, showProblem } from "../base/dom.js";
import { onPick } from "../base/files.js";
import { showCount, showSize } from "../base/numbers.js";
import { Problem } from "../base/problems.js";
import { Result } from "../base/result.js";
import { ColumnFields } from "./columns.js";
import { checkDelimiters, readColumns, readStarts } from "./outline.js";
import { wordWarning } from "./warnings.js";

/** @import { Options } from "../base/options.js" */
/** @import { State } from "../base/result.js" */
/** @import { Row } from "./outline.js" */

/**
 * @typedef {object} List
 * @property {File[]} files
 * @property {Options} options
 * @property {Row[]} rows the first ones
 * @property {string} warning
 * @property {boolean} needsColumn it cannot be used until one is chosen
 */

/** A text area with more than this makes the page stutter, so a longer paste is held as a file. */
const MAX_PASTE = 100_000;
const TYPED_NAME = "keys.txt";
const PREVIEW_ROWS = 4;
const MAX_KEY_SHOWN = 200;

const OR_WHOLE_LINES = "If each line really is one key, set “Column” to “Whole line”.";
const OR_POSITION = "If the table has no header, choose the column by position.";

/**
 * A row's number and key, as cells of a table.
 * @param {Row} row
 */
export function cellsOf({ line, key }) {
  const shown = key && shorten(key, MAX_KEY_SHOWN);
  const cell = shown ? make("td", { className: "name" }, shown) : make("td", {}, "(empty cell)");
  return [make("td", {}, showCount(line)), cell];
}

export class ListInput {
  /** @type {File[]} they take the place of the text area */
  #held = [];
  /** @type {Result<List>} */
  #list = new Result((state) => this.#draw(state));
  /** @type {Promise<State<List>>} */
  #settled = Promise.resolve({});

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange
   */
  constructor(root, onChange) {
    fillFromTemplate(root, "#list-input");
    this.root = root;
    this.onChange = onChange;
    this.text = find("textarea", HTMLTextAreaElement, root);
    this.picker = find("[type=file]", HTMLInputElement, root);
    this.fields = new ColumnFields(this.#part(".columns-choice"));

    this.text.addEventListener("input", () => this.#update());
    this.fields.root.addEventListener("input", () => this.#update());
    this.text.addEventListener("paste", (event) => this.#paste(event));
    this.#part(".held button").addEventListener("click", () => {
      this.hold([]);
      this.text.focus();
    });
    onPick(this.picker, (files) => this.hold(files));
  }

  /** @param {string} selector */
  #part = (selector) => find(selector, HTMLElement, this.root);

  /** @returns {Promise<List | undefined>} the list, unless none was given; it fails as that does */
  async read() {
    const { value, error } = await this.#settled;
    if (error) throw error;
    if (value?.needsColumn) throw new Problem(value.warning, { advice: OR_WHOLE_LINES });
    return value;
  }

  /** @param {File[]} files */
  async hold(files) {
    this.#held = files;
    this.#part(".typed").hidden = files.length > 0;
    this.#part(".held").hidden = files.length === 0;
    const items = files.map(({ name, size }) => {
      const note = make("span", { className: "hint" }, showSize(size));
      return make("li", {}, make("strong", { className: "name" }, name), " ", note);
    });
    this.#part(".held ul").replaceChildren(...items);
    this.fields.putAway();
    const { value, error } = await this.#update();
    if (value || error) reveal(this.root);
  }

  #update() {
    this.#settled = this.#list.compute(async ({ signal }) => {
      // Some ways of inserting text tell of each line by itself. Only the last needs reading.
      await new Promise((resume) => setTimeout(resume));
      signal.throwIfAborted();
      const typed = this.text.value ? [new File([this.text.value], TYPED_NAME)] : [];
      return this.#examine(this.#held.length > 0 ? this.#held : typed, signal);
    });
    this.onChange();
    return this.#settled;
  }

  /**
   * @param {File[]} files
   * @param {AbortSignal} signal
   * @returns {Promise<List | undefined>}
   */
  async #examine(files, signal) {
    const { fields } = this;
    const { dialect } = fields;
    const asLines = await readStarts(files, { comment: dialect.comment }, signal);
    const doubted = asLines.findIndex(({ warning }) => warning);
    const sample = files[Math.max(0, doubted)];
    const columns = await readColumns(sample ?? new Blob(), dialect, signal);
    fields.offer(columns, doubted >= 0, this.#held.length > 0);
    if (!sample) return undefined;

    const { options, isChosen } = fields;
    if (options.field && !dialect.delimiter) await checkDelimiters(files, options, signal);
    const starts = isChosen ? await readStarts(files, options, signal) : asLines;
    const at = starts.findIndex(({ warning }) => warning);
    const warning = starts[at]?.warning;
    return {
      files,
      options,
      rows: starts.flatMap(({ rows }) => rows),
      warning: warning ? wordWarning(warning, files[at], files, isChosen) : "",
      needsColumn: doubted >= 0 && !isChosen,
    };
  }

  /** @param {State<List>} state */
  #draw({ value: list, error }) {
    showProblem(this.#part(".problem"), "This list cannot be read", error);
    this.#part(".notice").textContent = list?.warning ?? "";
    const rows = list && !list.needsColumn && !this.fields.root.hidden ? list.rows : [];
    this.#part(".preview").hidden = rows.length === 0;
    this.#part(".preview tbody").replaceChildren(
      ...rows.slice(0, PREVIEW_ROWS).map((row) => make("tr", {}, ...cellsOf(row))),
    );
    // With no header, the name that was chosen is the first key, and the filter would lack it.
    const name = list?.options.column;
    this.#part(".header-note").hidden = !name;
    this.#part(".header-note").textContent = name
      ? `“${name}” is the header, and is left out. ${OR_POSITION}`
      : "";
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MAX_PASTE) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.text;
    const parts = [value.slice(0, selectionStart), pasted, value.slice(selectionEnd)];
    this.hold([new File(parts, TYPED_NAME)]);
    this.#part(".held button").focus();
  }
}
