// Forms whose fields are named after the library's options. The library judges the values.

/** @type {Record<string, string[]>} each list starts with the library's default */
const CHOICES = {
  kind: ["classic", "blocked", "counting"],
  keyType: ["text", "integer", "bytes"],
  sizing: ["optimal", "textbook"],
  format: ["isobloom", "guava", "jennifer", "libbloom", "meziantou", "parquet", "raw"],
  scheme: [
    "xxh128",
    "guava",
    "guava-32",
    "jennifer",
    "libbloom",
    "meziantou-xxh128",
    "meziantou-xxh64",
    "meziantou-xxh32",
    "meziantou-xxh3",
    "murmur3",
    "parquet",
  ],
};

/** @param {HTMLFormElement} form */
export function fillChoices(form) {
  for (const select of form.querySelectorAll("select")) {
    select.append(...CHOICES[select.name].map((name) => new Option(name)));
  }
}

/** @typedef {(text: string) => number | bigint | undefined} Parse */

/**
 * A point needs an exponent, since 1.000 is a thousand in much of the world.
 * @type {Parse}
 */
function parseCount(text) {
  if (/^\d{1,3}([,_\s]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  return /^\d+((\.\d+)?e\+?\d+)?$/i.test(text) ? Number(text) : undefined;
}

/**
 * Dividing by 100 would round twice, and 0.07% must give the same file as 0.0007.
 * @type {Parse}
 */
function parseRate(text) {
  const match = /^(\d+\.?\d*|\.\d+)(?:e([+-]?\d{1,3}))?\s*(%?)$/i.exec(text);
  if (!match) return undefined;
  const [, digits, exponent = 0, percent] = match;
  return Number(`${digits}e${Number(exponent) - (percent ? 2 : 0)}`);
}

/** @type {Record<string, [parse: Parse, expected: string]>} */
const NUMBERS = {
  capacity: [parseCount, "a whole number, such as 50,000 or 1e6"],
  errorRate: [parseRate, "a share, such as 0.1% or 0.001"],
  bits: [parseCount, "a whole number"],
  hashes: [parseCount, "a whole number"],
  seed: [(text) => (/^\d+$/.test(text) ? BigInt(text) : undefined), "decimal digits"],
};

/**
 * The options in a form. An empty or disabled field gives none.
 * @param {HTMLFormElement} form
 */
export function readOptions(form) {
  /** @type {Record<string, any>} */
  const options = {};
  for (const [name, entry] of new FormData(form)) {
    const text = String(entry).trim();
    if (text === "") continue;
    const [parse, expected] = NUMBERS[name] ?? [String];
    options[name] = parse(text);
    if (options[name] === undefined) {
      throw new RangeError(`\`${name}\` must be ${expected}, not “${text}”`);
    }
  }
  return options;
}
