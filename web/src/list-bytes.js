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
  return bytes
    .pipeThrough(new TextDecoderStream(encoding, { fatal: true }))
    .pipeThrough(new TextEncoderStream());
}

/**
 * @param {Blob} list
 * @returns {Promise<Uint8Array>}
 */
export async function readList(list) {
  const encoding = await encodingOf(list);
  const bytes = new Uint8Array(await list.arrayBuffer());
  if (encoding === "utf-8") return bytes;
  return new TextEncoder().encode(new TextDecoder(encoding, { fatal: true }).decode(bytes));
}

/**
 * What to do about a list that was refused, where the message leaves that open.
 * @param {string} message
 */
export function adviceOnList(message) {
  if (/encod/.test(message)) return "Save the list as plain text in UTF-8, and open it again.";
  return /could not be/.test(message) ? "If the file has changed or moved, open it again." : "";
}
