// Reads a list: its first keys and the table to choose a column from, or all of it.

import { columnsOf, readLines } from "isobloom/tools";
import { explain, inFile, Problem } from "../errors.js";
import { chunksOf, meter, peek } from "../files.js";

/** @import { Options } from "../forms.js" */
/** @import { TaskContext } from "../task.js" */

/** @typedef {{ line: number, key: string | Uint8Array | null, text: string }} Row */
/** @typedef {{ files: File[], options: Options, rows: Row[] }} List with its first rows */
/** @typedef {Awaited<ReturnType<typeof readTable>>} Table */
/** @typedef {{ table?: Table, list?: List, error?: unknown }} Inspection */

const SAMPLE_ROWS = 1000;
const TABLE_ROWS = 5;

/** @param {Row} row */
export const keyOf = ({ key, text }) => (key instanceof Uint8Array ? text : (key ?? ""));

/**
 * @param {Blob} file
 * @param {Options} options
 */
async function readStart(file, options) {
  /** @type {Row[]} */
  const rows = [];
  const onRows = (/** @type {Row[]} */ some) => rows.push(...some) <= SAMPLE_ROWS;
  const reading = readLines(chunksOf(file), { ...options, onRows });
  const error = await reading.then(() => undefined).catch((error) => error);
  options.signal?.throwIfAborted();
  return { rows, error };
}

/** @param {Blob} file */
export async function isList(file) {
  const { rows, error } = await readStart(file, { asWritten: true });
  return !error && rows.length > 0;
}

/**
 * The one `encoding` of all the files. A byte order mark overrides the user's choice.
 * @param {File[]} files
 */
async function encodingOf(files, chosen = "UTF-8") {
  const encodings = new Set();
  for (const file of files) {
    const { refusal, encoding } = await peek(file);
    if (refusal) throw inFile(new Problem(`This is ${refusal}.`), file, files);
    if (encoding?.startsWith("UTF-32")) {
      throw new Problem(`Browsers cannot decode ${encoding}. Save ${file.name} as UTF-8.`);
    }
    encodings.add(encoding ?? chosen);
  }
  const [first, other] = encodings;
  if (other) throw new Problem(`These files mix ${first} and ${other}. Save them all as UTF-8.`);
  return first === "UTF-8" ? undefined : first;
}

/**
 * @param {File} file
 * @param {Options} options
 */
async function readTable(file, { delimiter: given, ...options }) {
  const refusal = (await readStart(file, options)).error;
  // The library finds no header in lines that split at blanks or a colon.
  const unusual =
    !given && ["space", ":"].includes(refusal?.delimiter) ? refusal.delimiter : undefined;
  const isHosts = refusal?.reason === "LIKE_HOSTS";
  // No address or hash starts with #, so taking it for a comment loses no key.
  if (isHosts || refusal?.reason === "LIKE_HASHES") options.comment ??= "#";
  const header = unusual
    ? undefined
    : await columnsOf(chunksOf(file), { ...options, delimiter: given }).catch(() => undefined);
  const delimiter = given ?? unusual ?? header?.delimiter ?? undefined;
  const { comment, quotes } = options;
  const dialect = { delimiter: delimiter ?? ",", comment, quotes };
  const start = await readStart(file, { ...options, ...dialect, field: 1, asWritten: true });
  const rows = start.rows.slice(0, TABLE_ROWS).map(async ({ text }) => {
    const split = await columnsOf(new Blob([text]), dialect).catch(() => undefined);
    return split?.names ?? [text];
  });
  const isNamedAsTable = /\.[ct]sv(\.gz)?$/i.test(file.name);
  const needsColumn = refusal ? explain(refusal).options.includes("field") : isNamedAsTable;
  return {
    file,
    names: header?.names ?? [],
    rows: await Promise.all(rows),
    delimiter,
    comment,
    isHosts,
    needsColumn: needsColumn || Boolean(given),
    error: start.error,
  };
}

/**
 * @param {File[]} files
 * @param {Options} settings the library's options for lists, as the user gave them
 * @param {AbortSignal} signal
 * @returns {Promise<Inspection>}
 */
export async function inspect(files, settings, signal) {
  const { column, field, delimiter, asWritten, raw, ...common } = settings;
  common.encoding = await encodingOf(files, common.encoding);
  const tables = [];
  for (const file of raw ? [] : files) {
    tables.push(await readTable(file, { ...common, delimiter, signal }));
  }
  const table = tables.find(({ needsColumn }) => needsColumn) ?? tables[0];
  /** @type {(error: unknown, file: File) => Inspection} */
  const refuse = (error, file) => ({ table, error: inFile(error, file, files) });

  const options = { ...common, asWritten, raw };
  if (table && column) {
    Object.assign(options, { column, delimiter });
  } else if (table && field) {
    // With another file's delimiter, a whole row would pass for its first cell.
    const odd = tables.find((each) => each.delimiter && each.delimiter !== table.delimiter);
    if (odd) return refuse(new Problem("The delimiter is not that of the other files."), odd.file);
    Object.assign(options, { field, delimiter: table.delimiter, comment: table.comment });
  } else if (table?.needsColumn && !asWritten) {
    return refuse(table.error ?? new Problem("Click the column that holds the keys."), table.file);
  }
  const rows = [];
  for (const file of files) {
    const start = await readStart(file, { ...options, signal });
    if (start.error) return refuse(start.error, file);
    rows.push(...start.rows);
  }
  return { table, list: { files, options, rows } };
}

/** @typedef {[rows: Row[], header: string | null, delimiter: string | null]} Batch */

/**
 * @param {List} list
 * @param {Options["keyType"]} keyType
 * @param {TaskContext} context
 * @param {(...batch: Batch) => void} onRows Each file ends with a call that has no rows.
 */
export async function readRows({ files, options }, keyType, { signal, report }, onRows) {
  const onRead = meter(files, report);
  for (const file of files) {
    const reading = readLines(chunksOf(file, onRead), { ...options, keyType, signal, onRows });
    const end = await reading.catch((error) => Promise.reject(inFile(error, file, files)));
    onRows([], end.header, end.delimiter);
  }
}

const PARTS_A_BLOB = 100_000;

/**
 * Writes a list anew, into blobs that each end with a batch.
 * @param {List} list
 * @param {Options["keyType"]} keyType
 * @param {TaskContext} context
 * @param {(...batch: Batch) => any[]} partsOf gives strings, and with `raw` bytes too
 */
export async function rewriteRows(list, keyType, context, partsOf) {
  /** @type {any[][]} */
  const [blobs, parts] = [[], []];
  await readRows(list, keyType, context, (rows, header, delimiter) => {
    for (const part of partsOf(rows, header, delimiter)) parts.push(part);
    if (rows.length > 0 && parts.length < PARTS_A_BLOB) return;
    blobs.push(new Blob(list.options.raw ? parts.splice(0) : [parts.splice(0).join("")]));
  });
  return blobs;
}
