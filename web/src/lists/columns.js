// The fields that say where in a table its keys are.
import { find, make, shorten } from "../base/dom.js";

/** @import { Options } from "../base/options.js" */

/** @typedef {{ names: string[], delimiter: string | null }} Columns */

const MAX_NAME_SHOWN = 40;

/** @param {Options} options those for reading a list */
export const isTable = ({ column, field }) => Boolean(column || field);

/**
 * @param {string} label
 * @param {Options} options
 */
const choice = (label, options) => new Option(label, JSON.stringify(options));

export class ColumnFields {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.column = find(".column", HTMLSelectElement, root);
    this.delimiter = find(".delimiter", HTMLSelectElement, root);
    this.comment = find(".comment", HTMLInputElement, root);
  }

  /** The options that hold whichever column is chosen. */
  get dialect() {
    return {
      delimiter: this.delimiter.value || undefined,
      comment: this.comment.value.trim() || undefined,
    };
  }

  /** Whether a column, or the whole line, was asked for. */
  get isChosen() {
    return this.column.value !== "";
  }

  /** @returns {Options} those for reading the list */
  get options() {
    const { delimiter, comment } = this.dialect;
    const chosen = JSON.parse(this.column.value || "{}");
    return { ...(isTable(chosen) && { delimiter }), ...chosen, comment };
  }

  /** For another list, only a column's name can be trusted to mean the same. */
  putAway() {
    this.root.hidden = true;
    if (!this.options.column) this.column.value = "";
    this.delimiter.value = this.comment.value = "";
  }

  /**
   * Offers these columns. The one that was chosen stays so, if it is among them.
   * @param {Columns} columns
   * @param {boolean} isDoubtful whether whole lines are unlikely to be the keys
   * @param {boolean} isFile plain typed lines need no fields, and no preview
   */
  offer({ names, delimiter }, isDoubtful, isFile) {
    const { column, field } = this.options;
    const wasChosen = this.isChosen;
    const byName = names
      .filter(Boolean)
      .map((name) => choice(shorten(name, MAX_NAME_SHOWN), { column: name }));
    const byPosition = names.map((name, i) =>
      choice(`${i + 1}: ${shorten(name, MAX_NAME_SHOWN)}`, {
        field: i + 1,
        delimiter: delimiter ?? undefined,
      }),
    );
    const wholeLine = choice("Whole line", {});
    this.column.replaceChildren(
      ...(isDoubtful ? [new Option("Choose…", ""), wholeLine] : [new Option("Whole line", "")]),
      make("optgroup", { label: "By its name in the header" }, ...byName),
      make("optgroup", { label: "By position, if there is no header" }, ...byPosition),
    );
    const named = byName.find(
      ({ value }) => JSON.parse(value).column.toLowerCase() === column?.toLowerCase(),
    );
    const kept = column ? named : field ? byPosition[field - 1] : wasChosen && wholeLine;
    if (kept) kept.selected = true;
    const isInUse = this.isChosen || Object.values(this.dialect).some(Boolean);
    const hasFocus = this.root.contains(document.activeElement);
    this.root.hidden = !(isFile || isDoubtful || names.length > 1 || isInUse || hasFocus);
  }
}
