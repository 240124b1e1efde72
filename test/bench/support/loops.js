// The loops over single keys that benchmarks time, and the check of their answers.
import { expect } from "./race.js";

/** No false negative, and by default about the 1% of false positives that filters are sized for. */
export function checkAnswers(answers, truth, mostRate = 0.015) {
  let falsePositives = 0;
  expect(answers.length === truth.length, "not one answer a key");
  for (let i = 0; i < truth.length; i++) {
    expect(answers[i] >= truth[i], "a false negative");
    falsePositives += answers[i] - truth[i];
  }
  expect(falsePositives <= mostRate * (truth.length / 2), `${falsePositives} false positives`);
}

let loopCopies = 0;

/** Loops that are compiled anew, so that no call site sees two classes. `onKey` follows each key. */
export function freshLoops(hasName = "has", onKey = "") {
  const compile = (body) => new Function("set", "keys", `${body} // ${loopCopies++}`);
  return {
    add: compile(`for (let i = 0; i < keys.length; i++) set.add(keys[i]${onKey}); return set;`),
    has: compile(`const answers = new Uint8Array(keys.length);
      for (let i = 0; i < keys.length; i++) answers[i] = set.${hasName}(keys[i]${onKey});
      return answers;`),
  };
}

export const { add: peerAdd, has: peerHas } = freshLoops("test");
export const { add: ownAdd, has: ownHas } = freshLoops();
