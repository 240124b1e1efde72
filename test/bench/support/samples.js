// Seeded keys for the benchmarks: a million that are added, and a million lookups, of which half
// are present, in an order that no branch predictor can learn.
import { seeded } from "../../support/seeded.js";

export const COUNT = 1_000_000;

/** From rounds in ms to ns a key. */
export const nsEach = (rounds) => rounds.map((ms) => (ms * 1e6) / COUNT);

function letters(random, alphabet, least, most) {
  const length = least + Math.floor(random() * (most - least + 1));
  // Letter by letter, the pieces would leave a gigabyte of garbage to slow every collection.
  return Array.from({ length }, () => alphabet[Math.floor(random() * alphabet.length)]).join("");
}

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const ALPHABETS = ["абвгдежзиклмнопрстуф", "漢字仮名東京大阪日本語中文", "aeiounrstéèüöñç"];

/** Each makes the key with a given id. The id is in it, so no two are alike. */
const MAKERS = {
  short: (random, id) => `${letters(random, LATIN, 5, 9)}${id.toString(36)}@mail.com`,
  url: (random, id) =>
    `https://www.${letters(random, LATIN, 8, 14)}.com/articles/${id}/${letters(random, LATIN, 25, 35)}`,
  foreign: (random, id) => {
    const alphabet = ALPHABETS[id % ALPHABETS.length];
    return `${letters(random, alphabet, 3, 5)}${alphabet.at(-1)}${id.toString(36)}`;
  },
  integer: (random, id) => Math.floor(random() * 2 ** 19) * 2 ** 21 + id,
};

export function sample(name) {
  const random = seeded(1);
  const make = (id) => MAKERS[name](random, id);
  const added = Array.from({ length: COUNT }, (_, id) => make(id));
  const truth = Uint8Array.from(added, () => random() < 0.5);
  const probes = added.map((_, i) =>
    truth[i] ? added[Math.floor(random() * COUNT)] : make(COUNT + i),
  );
  // A clone's strings are flat and lie in order, as those of a request or a file do.
  return structuredClone({ added, probes, truth });
}
