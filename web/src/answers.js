// A filter's answers for a list, beside its lines.
import { Filter } from "isobloom";

/** @typedef {"all" | "present" | "absent"} Choice */
/** @typedef {{ line: number, text: string, present: boolean }} Row */

/** @param {Uint8Array} flags */
const sum = (flags) => flags.reduce((total, flag) => total + flag, 0);

export class Answers {
  /**
   * @param {Filter} filter
   * @param {Uint8Array} bytes a list
   */
  constructor(filter, bytes) {
    this.present = filter.hasLines(bytes);
    // A filter that holds everything says no only to the lines that the library skips.
    const everything = Filter.from([""], { bits: 1, hashes: 1 });
    this.isKey = everything.hasLines(bytes);
    everything.dispose();
    this.text = new TextDecoder().decode(bytes);
    const [all, present] = [sum(this.isKey), sum(this.present)];
    this.counts = { all, present, absent: all - present };
  }

  /**
   * @param {Choice} choice
   * @returns {Generator<Row>}
   */
  *rows(choice) {
    let line = 0;
    for (const [, text] of this.text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
      const present = this.present[line] === 1;
      const chosen = choice === "all" || present === (choice === "present");
      if (this.isKey[line++] && chosen) yield { line, text, present };
    }
  }
}
