// Seeded keys for the benchmarks: a million that are added, and lookups of which half are
// present, in an order that no branch predictor can learn.
import { seeded } from "../../support/seeded.js";

export const COUNT = 1_000_000;

/** From rounds in ms to ns a key. */
export const nsEach = (rounds) => rounds.map((ms) => (ms * 1e6) / COUNT);

function letters(random, alphabet, least, most) {
  const length = least + Math.floor(random() * (most - least + 1));
  const codes = [];
  while (codes.length < length) codes.push(alphabet.charCodeAt(random() * alphabet.length));
  // Letter by letter, the pieces would leave a gigabyte of garbage to slow every collection.
  return String.fromCharCode(...codes);
}

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const ALPHABETS = ["абвгдежзиклмнопрстуф", "漢字仮名東京大阪日本語中文", "aeiounrstéèüöñç"];

const HEX = "0123456789abcdef";

/** Random hex digits, of which the last six are the id. */
const hex = (random, id, digits) =>
  letters(random, HEX, digits - 6, digits - 6) + (id + 2 ** 24).toString(16).slice(1);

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
  decimal: (random, id) => `${MAKERS.integer(random, id)}`,
  int32: (random, id) => Math.floor(random() * 2 ** 10) * 2 ** 21 + id,
  /** Half of them start with a capital. */
  mixedCase: (random, id) => {
    const key = MAKERS.short(random, id);
    return random() < 0.5 ? key : key[0].toUpperCase() + key.slice(1);
  },
  hex: (random, id) => hex(random, id, 40),
  uuid: (random, id) => {
    const all = hex(random, id, 32);
    return `${all.slice(0, 8)}-${all.slice(8, 12)}-${all.slice(12, 16)}-${all.slice(16, 20)}-${all.slice(20)}`;
  },
};

export function sample(name, lookups = COUNT) {
  const random = seeded(1);
  const make = (id) => MAKERS[name](random, id);
  const added = Array.from({ length: COUNT }, (_, id) => make(id));
  const truth = Uint8Array.from({ length: lookups }, () => random() < 0.5);
  const probes = Array.from(truth, (isPresent, i) =>
    isPresent ? added[Math.floor(random() * COUNT)] : make(COUNT + i),
  );
  // A clone's strings are flat and lie in order, as those of a request or a file do.
  return structuredClone({ added, probes, truth });
}
