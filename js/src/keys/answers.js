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
  /** @param {Uint8Array} space all zeros, to use until it is outgrown */
  constructor(space) {
    this.space = space;
    /** Where the last one that was set ends. */
    this.end = 0;
  }

  /**
   * @param {number} start
   * @param {Uint8Array} answers
   * @param {number} count
   */
  set(start, answers, count) {
    if (start + count > this.space.length) this.space = this.copy(2 * (start + count));
    if (count === 1) this.space[start] = answers[0];
    else this.space.set(count < answers.length ? answers.subarray(0, count) : answers, start);
    this.end = start + count;
  }

  /** @param {number} length */
  copy(length) {
    const copy = new Uint8Array(length);
    copy.set(this.space.subarray(0, length));
    return copy;
  }
}
