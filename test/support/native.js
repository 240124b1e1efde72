// The C library behind the interface of the JavaScript package, so that a test is written once.
// It checks nothing itself: every answer and every error is the library's.
import { Driver } from "./driver.js";

const hex = (data) => Buffer.from(data).toString("hex");
const unhex = (digits) => new Uint8Array(Buffer.from(digits, "hex"));

function keyWord(key) {
  if (typeof key === "string") return `t${hex(key)}`;
  if (typeof key === "object") return `b${hex(key)}`;
  return `${key < 0 ? "i" : "u"}${key}`;
}

const IN_HEX = ["column", "delimiter", "comment"];

const optionWords = (options = {}) =>
  Object.entries({ ...options, onward: typeof options.field === "string" || undefined })
    .filter(([, value]) => value !== undefined && typeof value !== "function")
    .map(([name, value]) => `${name}=${IN_HEX.includes(name) ? hex(value) : value}`);

async function chunkWords(source) {
  const words = [];
  for await (const chunk of source) words.push(keyWord(chunk));
  return words;
}

const PROPERTIES = {
  kind: String,
  keyType: (name) => name || null,
  scheme: String,
  bits: Number,
  hashes: Number,
  seed: BigInt,
  capacity: (value) => value || null,
  errorRate: (value) => value || null,
  byteLength: Number,
};

/** `command` runs some build of test/c/driver.c. */
export function nativeBackend(name, command) {
  const driver = new Driver(command);

  class Filter {
    #word;

    #clock;

    constructor(options, number = driver.call("create", optionWords(options))) {
      this.#clock = options?.clock;
      this.#word = `@${number}`;
    }

    static load(bytes, options) {
      return new Filter(options, driver.call("load", [keyWord(bytes), ...optionWords(options)]));
    }

    static loadHex(text, options) {
      return Filter.load(text, { ...options, hex: true });
    }

    /** The length is unknown, unless the source is a Blob. */
    static async loadStream(source, options) {
      const chunks = await chunkWords(source instanceof Blob ? source.stream() : source);
      const words = optionWords({ ...options, length: source.size }).concat(chunks);
      return new Filter(options, driver.call("loadChunks", words));
    }

    static {
      for (const [property, read] of Object.entries(PROPERTIES)) {
        Object.defineProperty(Filter.prototype, property, {
          get() {
            return read(this.#call("shape")[property]);
          },
        });
      }
    }

    #call(call, ...words) {
      return driver.call(call, [
        this.#word,
        ...optionWords({ now: this.#clock?.() }),
        ...words.flat(),
      ]);
    }

    get ignoreCase() {
      return this.#call("ignoreCase") === 1;
    }

    get window() {
      return this.#call("window") || null;
    }

    health() {
      const verdicts = ["healthy", "empty", "capacity-unknown", "over-capacity"];
      return [...verdicts, "far-over-capacity", "full"][this.#call("health")];
    }

    addEach(keys) {
      return unhex(this.#call("addEach", Array.from(keys, keyWord)));
    }

    add(key) {
      return this.#call("add", keyWord(key)) === 1;
    }

    has(key) {
      return this.#call("has", keyWord(key)) === 1;
    }

    remove(key) {
      return this.#call("remove", keyWord(key)) === 1;
    }

    count(key) {
      return this.#call("count", keyWord(key));
    }

    addAll(keys) {
      return this.#call("addAll", Array.from(keys, keyWord));
    }

    hasEach(keys) {
      return unhex(this.#call("hasEach", Array.from(keys, keyWord)));
    }

    addLines(text, options) {
      return this.#call("addLines", keyWord(text), optionWords(options));
    }

    hasLines(text, options) {
      return unhex(this.#call("hasLines", keyWord(text), optionWords(options)));
    }

    async addStream(source, options) {
      return this.#call("addLines", await chunkWords(source), "b", optionWords(options));
    }

    merge(other) {
      this.#call("merge", other.#word);
      return this;
    }

    union(other) {
      return this.clone().merge(other);
    }

    intersection(other) {
      const result = this.clone();
      result.#call("intersect", other.#word);
      return result;
    }

    clone() {
      return new Filter({ clock: this.#clock }, this.#call("clone"));
    }

    clear() {
      this.#call("clear");
    }

    equals(other) {
      return this.#call("equals", other.#word) === 1;
    }

    stats() {
      const [added, load, setBits, fill, count, rate] = this.#call("stats");
      return {
        added: BigInt(added) === 2n ** 64n - 1n ? null : Number(added),
        load: load.endsWith("nan") ? null : Number(load),
        setBits,
        fill: Number(fill),
        estimatedCount: count === "inf" ? Infinity : Number(count),
        estimatedErrorRate: Number(rate),
      };
    }

    dump(options) {
      return unhex(this.#call("dump", optionWords(options)));
    }

    dumpHex(options) {
      return Buffer.from(this.dump({ ...options, hex: true })).toString();
    }

    dispose() {
      this.#call("dispose");
    }
  }

  return {
    name,
    Filter,
    plan(options) {
      const { bits, hashes, byteLength } = driver.call("plan", optionWords(options));
      return { bits, hashes, byteLength };
    },
    positions: (options, key) => driver.call("positions", [keyWord(key), ...optionWords(options)]),
    /** The whole of a list of text keys, as `readList` of test/lists/support.js describes it. */
    readList(chunks, options) {
      const rows = driver.call("readLines", [...chunks.map(keyWord), "b", ...optionWords(options)]);
      const text = (digits) => Buffer.from(digits, "hex").toString();
      const [header, trimmed] = rows.pop();
      return {
        rows: rows.map(([line, row, key]) => ({ line, key: text(key) || null, text: text(row) })),
        header: text(header) || null,
        trimmed,
      };
    },
    stop: () => driver.stop(),
  };
}
