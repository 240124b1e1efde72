// Loads a filter from a file, binary or hex.
import { Filter } from "isobloom";

/** Hex is loaded from one string, and engines hold none much longer. */
const MAX_HEX_BYTES = 500e6;

/**
 * By its first 64 bytes, as the command decides it.
 * @param {Blob} file
 */
export async function looksLikeHex(file) {
  return /^\s*(0x|\\x)?[\da-f\s]+$/i.test(await file.slice(0, 64).text());
}

/**
 * @param {Blob} file
 * @param {boolean} hex
 * @param {Parameters<typeof Filter.load>[1]} options
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 */
export async function loadFilter(file, hex, options, signal, onProgress) {
  if (!hex) {
    return Filter.loadStream(file, {
      ...options,
      signal,
      onProgress: (doneBytes) => onProgress(doneBytes / file.size),
    });
  }
  if (file.size > MAX_HEX_BYTES) {
    throw new RangeError("a browser cannot hold this much hex: isobloom convert makes it binary");
  }
  const text = await file.text();
  signal.throwIfAborted();
  return Filter.loadHex(text, options);
}
