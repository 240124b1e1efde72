// Picking, reading and downloading files. Gzip is unpacked as a file is read.

import { identify } from "isobloom/tools";
import { make } from "./dom.js";
import { Problem } from "./errors.js";

const SIGNATURE_BYTES = 512;

/** @param {Blob} file */
export async function identityOf(file) {
  return identify(await file.slice(0, SIGNATURE_BYTES).arrayBuffer(), file.size);
}

/**
 * @param {Blob} file
 * @param {(bytes: number) => void} [onRead] takes the size of each piece of the file as it is stored
 * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>>}
 */
export async function* chunksOf(file, onRead) {
  const isGzip = (await identityOf(file)).content === "gzip";
  const stored = file.stream().pipeThrough(
    new TransformStream({
      transform(chunk, controller) {
        onRead?.(chunk.length);
        controller.enqueue(chunk);
      },
    }),
  );
  const unpacked = isGzip ? stored.pipeThrough(new DecompressionStream("gzip")) : stored;
  const reader = unpacked.getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } catch (error) {
    if (!isGzip) throw error;
    throw new Problem("This gzip file is cut short or damaged, or is several joined together.", {
      advice: "Unpack it with gunzip, which can tell, and open what comes out.",
    });
  } finally {
    reader.cancel().catch(() => {});
  }
}

/**
 * The file itself, or what a gzip file holds.
 * @param {Blob} file
 * @param {number} [enough] stop after so many bytes
 */
export async function unpack(file, enough = Infinity) {
  if ((await identityOf(file)).content !== "gzip") return file;
  const pieces = [];
  let size = 0;
  for await (const chunk of chunksOf(file)) {
    pieces.push(chunk);
    size += chunk.length;
    if (size >= enough) break;
  }
  return new Blob(pieces);
}

/**
 * What a file holds, by its start.
 * @param {Blob} file
 */
export async function peek(file) {
  return identityOf(await unpack(file, SIGNATURE_BYTES));
}

/**
 * Makes an `onRead` that reports the share of these files that has been read.
 * @param {Blob[]} files
 * @param {import("./task.js").OnProgress} report
 */
export function meter(files, report) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  return (/** @type {number} */ bytes) => {
    done += bytes;
    report(done / total, "Reading the keys");
  };
}

/**
 * @param {HTMLInputElement} input
 * @param {(files: File[]) => void} take
 */
export function onPick(input, take) {
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]);
    // Otherwise picking the same file again would fire no event.
    input.value = "";
  });
}

/** The browser may go on reading a download long after the click, so the latest stays valid. */
let downloadUrl = "";

/** @param {File} file */
export function download(file) {
  URL.revokeObjectURL(downloadUrl);
  downloadUrl = URL.createObjectURL(file);
  make("a", { href: downloadUrl, download: file.name }).click();
}

/**
 * A file's name without its endings, such as ".csv.gz", and its last ending before any ".gz".
 * The stem has no character that a browser would replace, so code can name the download.
 * @param {string} name
 */
export function splitName(name) {
  const unpacked = name.replace(/\.gz$/i, "");
  const [, stem, ending = ".txt"] = /^(.+?)(\.\w+)?$/s.exec(unpacked) ?? ["", "keys"];
  return {
    stem: stem.replace(/^[.\s]+/, "").replace(/["%*/:<>?\\|~\p{C}]|[^\S ]/gu, "_") || "keys",
    ending,
  };
}
