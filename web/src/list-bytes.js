// A list's bytes as UTF-8, which is what the library reads.

/**
 * @param {Blob} list
 * @returns {Promise<string>} by its byte order mark
 */
export async function encodingOf(list) {
  const mark = new Uint8Array(await list.slice(0, 2).arrayBuffer()).join();
  return { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
}

/**
 * Makes a function that turns a list's chunks into UTF-8, unless they are that already.
 * @param {Blob} list
 */
async function recoderOf(list) {
  const encoding = await encodingOf(list);
  if (encoding === "utf-8") return undefined;
  const name = encoding.toUpperCase();
  // Appended UTF-8 would decode to one garbled key. Only its final LF gives it away.
  const [before, last] = new Uint8Array(await list.slice(-2).arrayBuffer());
  if (last === 0x0a && before !== 0) {
    const advice = "Check its last line in an editor, and end that with a line break";
    throw new Error(`lines of UTF-8 seem to have been appended to this ${name} list. ${advice}`);
  }
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (/** @type {Uint8Array} */ chunk, /** @type {boolean} */ isLast) => {
    try {
      return new TextEncoder().encode(decoder.decode(chunk, { stream: !isLast }));
    } catch (error) {
      // The decoder's TypeError would pass for that of a wrong option.
      if (!(error instanceof TypeError)) throw error;
      throw new DOMException(`the list is not valid ${name}`, "EncodingError");
    }
  };
}

/**
 * @param {Blob} list
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
export async function streamList(list, onProgress) {
  const recode = await recoderOf(list);
  let doneBytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      controller.enqueue(chunk);
      doneBytes += chunk.length;
      onProgress?.(doneBytes / list.size);
    },
  });
  const bytes = list.stream().pipeThrough(counter);
  if (!recode) return bytes;
  return bytes.pipeThrough(
    new TransformStream({
      transform: (chunk, controller) => controller.enqueue(recode(chunk, false)),
      flush: (controller) => controller.enqueue(recode(new Uint8Array(), true)),
    }),
  );
}

/**
 * @param {Blob} list
 * @returns {Promise<Uint8Array>}
 */
export async function readList(list) {
  const recode = await recoderOf(list);
  const bytes = new Uint8Array(await list.arrayBuffer());
  return recode ? recode(bytes, true) : bytes;
}

/**
 * What to do about a list that was refused, where the message leaves that open.
 * @param {any} error
 */
export function adviceOnList({ code, name }) {
  if (code === "BAD_LINE") return "Mend that line, or save the list as UTF-8 with a key a line.";
  if (name === "EncodingError") return "Save the list as plain text in UTF-8, and open it again.";
  const isUnreadable = name === "NotReadableError" || name === "NotFoundError";
  return isUnreadable ? "If the file has changed or moved, open it again." : "";
}
