// What batches answer: a byte for each key, 1 or 0, of which only the first `count` are valid.

/**
 * @param {Uint8Array} answers
 * @param {number} count
 */
export function countOnes(answers, count) {
  let ones = 0;
  for (let i = 0; i < count; i++) ones += answers[i];
  return ones;
}

/** The answers to a whole list, whose length may be unknown. Any that is never set is 0. */
export class Answers {
  /** @param {number} expected */
  constructor(expected) {
    this.all = new Uint8Array(expected);
  }

  /**
   * @param {number} start
   * @param {Uint8Array} answers
   * @param {number} count
   */
  set(start, answers, count) {
    if (start + count > this.all.length) this.resize(2 * (start + count));
    if (count === 1) this.all[start] = answers[0];
    else this.all.set(count < answers.length ? answers.subarray(0, count) : answers, start);
  }

  /** @param {number} length */
  resize(length) {
    if (length !== this.all.length) {
      const old = this.all;
      this.all = new Uint8Array(length);
      this.all.set(old.subarray(0, length));
    }
    return this.all;
  }
}
