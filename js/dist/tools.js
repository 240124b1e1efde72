// js/src/tools.js
import { messageParts } from "./internal.js";

// js/dist/layout.js
var OPTION_FIELDS = { kind: [0, "S"], keyType: [4, "S"], scheme: [8, "S"], sizing: [12, "S"], format: [16, "S"], hex: [20, "Y"], capacity: [24, "Q"], errorRate: [32, "D"], bits: [40, "Q"], hashes: [48, "Q"], seed: [56, "Q"], maxBytes: [64, "Q"], window: [72, "Q"], ignoreCase: [80, "I"] };
var IDENTITY = { content: [0, "S"], format: [4, "S"], encoding: [8, "S"], refusal: [12, "S"], hex: [16, "Y"] }, ROW_FIELDS = { line: [0, "Q"], text: [8, "I"], textSize: [12, "I"], key: [16, "I"], keySize: [24, "I"], integer: [16, "B"], isKeyless: [32, "Y"], isInteger: [33, "Y"], isNegative: [34, "Y"] }, READER_FIELDS = { trimmed: [8, "Q"] };

// js/src/tools/inspect.js
import { anyArena, asPlainBytes, badArgument, pacer, readStruct, storeOf } from "./internal.js";
function identify(start, length) {
  let bytes = asPlainBytes(start)?.subarray(0, 512);
  if (!bytes) throw badArgument(TypeError, "start", "a Uint8Array or an ArrayBuffer", start);
  let known = Number(length ?? -1), arena = anyArena();
  return arena.input.set(bytes), arena.core.identify(215552, bytes.length, known, 612960), readStruct(arena, 612960, IDENTITY);
}
var PIECE_BYTES = 65536;
async function* readPayload(filter) {
  let store = storeOf(filter, "filter"), pace = pacer();
  for (let offset = 0; offset < store.byteLength; await pace()) {
    let piece = new Uint8Array(Math.min(PIECE_BYTES, store.byteLength - offset));
    store.read(offset, piece), offset += piece.length, yield piece;
  }
}

// js/src/tools/numbers.js
import { badArgument as badArgument2 } from "./internal.js";
var COUNTS = { "": [0], k: [3], thousand: [3], m: [6], million: [6], bn: [9], billion: [9] }, DURATIONS = { ms: [0], s: [3], m: [4, 6], h: [5, 36], d: [5, 864] }, RATES = { "": [0], "%": [-2] }, NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+))(?:e([+-]?\d+))? ?([a-z%]*)$/, THOUSANDS = /^\+?[1-9]\d{0,2}(?:[,_ \u00a0\u202f]\d{3}(?!\d))+/;
function tidy(text) {
  if (typeof text != "string") throw badArgument2(TypeError, "text", "a string", text);
  return text.trim().toLowerCase();
}
function readNumber(text, units) {
  let [, digits, exponent = 0, unit] = NUMBER.exec(text) ?? [];
  if (!Object.hasOwn(units, unit)) return;
  let [power, factor = 1] = units[unit];
  return +`${digits}e${BigInt(exponent) + BigInt(power)}` * factor;
}
function readWhole(text, units) {
  let plain = text.replace(THOUSANDS, (grouped) => grouped.replace(/\D/g, ""));
  if (/^-|^\+?\d*\.\d*$/.test(plain)) return;
  let value = readNumber(plain, units);
  return Number.isSafeInteger(value) ? value : void 0;
}
function parseCount(text) {
  return readWhole(tidy(text), COUNTS);
}
function parseDuration(text) {
  return readWhole(tidy(text), DURATIONS);
}
function parseRate(text) {
  return readNumber(tidy(text).replace(",", "."), RATES);
}

// js/src/tools/options.js
import {
  anyArena as anyArena2,
  badArgument as badArgument3,
  DUMPING,
  lastError,
  MAKING,
  planHeader,
  readOptions,
  readStruct as readStruct2,
  storeOf as storeOf2,
  writeOptions
} from "./internal.js";
var NAMED_OPTIONS = ["kind", "keyType", "scheme", "sizing", "format"], ABILITIES = { add: 0, remove: 1, combine: 2, grow: 3 };
function checkOneOf(names, argument, name) {
  if (!names.includes(name))
    throw badArgument3(RangeError, argument, `one of ${names.join(", ")}`, name);
}
function choicesOf(option) {
  checkOneOf(NAMED_OPTIONS, "option", option);
  let arena = anyArena2(), names = [];
  for (let id = 1; ; id++) {
    arena.core.Y(id, 608768);
    let name = readStruct2(arena, 608768, OPTION_FIELDS)[option];
    if (!name) return names;
    names.push(name);
  }
}
function kindCan(kind, ability) {
  checkOneOf(Object.keys(ABILITIES), "ability", ability);
  let arena = anyArena2(), options = writeOptions(arena, readOptions({ kind }, MAKING));
  return arena.check(arena.core.kindCan(options, ABILITIES[ability])) === 1;
}
function expectedErrorRate(options, keys) {
  if (!(typeof keys == "number" && keys >= 0))
    throw badArgument3(RangeError, "keys", "a count", keys);
  let { arena, address } = planHeader(options);
  return arena.core.expectedErrorRate(address, keys);
}
function suitFormat(options, format) {
  let given = readOptions(options, MAKING), target = readOptions({ format }, DUMPING), arena = anyArena2();
  arena.check(arena.core.suitFormat(writeOptions(arena, { ...given, ...target })));
  let { kind, scheme, sizing } = readStruct2(arena, 608768, OPTION_FIELDS), suited = Object.entries({ kind, scheme, sizing }).filter(([, name]) => name);
  return { ...Object.fromEntries(suited), ...given };
}
function dumpWarning(filter, format) {
  let target = readOptions({ format }, DUMPING), { arena, address } = storeOf2(filter, "filter").header;
  return arena.check(arena.core.dumpWarning(address, writeOptions(arena, target))) ? lastError(arena, "INCOMPATIBLE") : null;
}

// js/src/tools/rows.js
import { feedList, LIST_STREAMING, ofType, Reader, readOptions as readOptions2, readStruct as readStruct3 } from "./internal.js";
var STOPPED = /* @__PURE__ */ Symbol(), CHUNK_BYTES = 8e3, SURVEYED_BYTES = 64e3, nextRows = ({ arena, address }) => arena.core.nextRows(address);
function shown(arena) {
  let row = readStruct3(arena, 612960, ROW_FIELDS);
  return row.text = row.text ? arena.decoder.decode(arena.at(row.text, row.textSize)) : null, row;
}
function rowAt({ arena, address }, index, raw) {
  arena.core.Z(address, index, 612960);
  let { line, text, key, keySize, integer, isKeyless, isInteger, isNegative } = shown(arena);
  if (isKeyless) return { line, key: null, text };
  if (isInteger) return { line, key: `${isNegative ? BigInt.asIntN(64, integer) : integer}`, text };
  let bytes = arena.at(key, keySize);
  return { line, key: raw ? bytes.slice() : arena.decoder.decode(bytes), text };
}
function headerOf({ arena, address }) {
  return arena.core.$(address, 612960), shown(arena).text;
}
var delimiterName = (point) => point === -2 ? "space" : point > 0 ? String.fromCodePoint(point) : null, delimiterOf = ({ arena, address }) => delimiterName(arena.core.delimiterOf(address));
function namesOf({ place: { arena, address }, room }) {
  let names = [];
  for (; arena.core.aa(address, names.length === 0 ? 1 : 0, room, 612960); )
    names.push(shown(arena).text);
  return names;
}
async function readUntilStopped(source, options, reader, feed) {
  try {
    await feedList(source, options, !0, () => [reader, feed, CHUNK_BYTES]).catch((error) => {
      if (error !== STOPPED) throw error;
    });
    let { place } = reader;
    return {
      warning: reader.warning,
      delimiter: delimiterOf(place),
      header: headerOf(place),
      columns: namesOf(reader),
      trimmed: readStruct3(place.arena, place.address, READER_FIELDS).trimmed,
      lines: reader.finished
    };
  } finally {
    reader.release();
  }
}
async function readLines(source, options) {
  let own = { keyType: ofType("string"), onRows: ofType("function") }, given = readOptions2(options, { ...LIST_STREAMING, ...own }), reader = new Reader({ ...given, keepsKeyless: !0 });
  return readUntilStopped(source, given, reader, (chunk, isLast) => {
    let rows = [], errors = [];
    try {
      reader.read(chunk, isLast, nextRows, (count) => {
        for (let i = 0; i < count; i++) rows.push(rowAt(reader.place, i, given.raw));
      });
    } catch (error) {
      errors.push(error);
    }
    let { place } = reader;
    if (rows.length > 0 && given.onRows?.(rows, headerOf(place), delimiterOf(place)) === !1)
      throw STOPPED;
    errors[0]?.reason === "NO_COLUMN" && Object.assign(errors[0], { columns: namesOf(reader), delimiter: delimiterOf(place) });
    let advised = delimiterName(place.arena.core.ba(place.address));
    if (errors[0] && advised && !reader.warning && (errors[0].delimiter = advised), errors.length > 0) throw errors[0];
  });
}
async function columnsOf(source, options) {
  let { delimiter, comment, skip, quotes, encoding, signal } = LIST_STREAMING, given = readOptions2(options, { delimiter, comment, skip, quotes, encoding, signal }), reader = new Reader({ ...given, field: 1, asWritten: !0 });
  reader.place.arena.core._(reader.place.address);
  let doneBytes = 0, summary = await readUntilStopped(source, given, reader, (chunk, isLast) => {
    try {
      reader.read(chunk, isLast, nextRows, () => {
      });
    } catch (error) {
      throw (
        /** @type {any} */
        error.reason === "NO_COLUMN" ? STOPPED : error
      );
    }
    if (doneBytes += chunk?.length ?? 0, doneBytes >= SURVEYED_BYTES && namesOf(reader).length > 0) throw STOPPED;
  }), names = summary.columns;
  return { names, delimiter: names.length > 1 ? summary.delimiter : null };
}
export {
  choicesOf,
  columnsOf,
  dumpWarning,
  expectedErrorRate,
  identify,
  kindCan,
  messageParts,
  parseCount,
  parseDuration,
  parseRate,
  readLines,
  readPayload,
  suitFormat
};
