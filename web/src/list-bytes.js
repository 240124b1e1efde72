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
 * Makes a function that turns a list's chunks into UTF-8.
 * @param {string} encoding
 */
function recoder(encoding) {
  const decoder = new TextDecoder(encoding, { fatal: true });
  return (/** @type {Uint8Array} */ chunk, /** @type {boolean} */ isLast) => {
    try {
      return new TextEncoder().encode(decoder.decode(chunk, { stream: !isLast }));
    } catch (error) {
      // The decoder's TypeError would pass for that of a wrong option.
      if (!(error instanceof TypeError)) throw error;
      throw new DOMException(`the list is not valid ${encoding.toUpperCase()}`, "EncodingError");
    }
  };
}

/**
 * @param {Blob} list
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
export async function streamList(list, onProgress) {
  const encoding = await encodingOf(list);
  let doneBytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      controller.enqueue(chunk);
      doneBytes += chunk.length;
      onProgress?.(doneBytes / list.size);
    },
  });
  const bytes = list.stream().pipeThrough(counter);
  if (encoding === "utf-8") return bytes;
  const recode = recoder(encoding);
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
  const encoding = await encodingOf(list);
  const bytes = new Uint8Array(await list.arrayBuffer());
  if (encoding === "utf-8") return bytes;
  return recoder(encoding)(bytes, true);
}

/**
 * What to do about a list that was refused, where the message leaves that open.
 * @param {any} error
 */
export function adviceOnList({ code, name }) {
  const save = "Save the list as plain text in UTF-8, with a key a line, and open it again.";
  if (code === "BAD_LINE" || name === "EncodingError") return save;
  const isUnreadable = name === "NotReadableError" || name === "NotFoundError";
  return isUnreadable ? "If the file has changed or moved, open it again." : "";
}
