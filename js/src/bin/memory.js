// The C's memory. An address past 2 GiB arrives as a negative number, and growth ends any view.

/** @type {{ memory: WebAssembly.Memory, malloc(size: number): number }} */
let command;

/** @param {typeof command} exports */
export function useMemoryOf(exports) {
  command = exports;
}

/**
 * @param {number} address
 * @param {number} [size] by default, all that follows
 */
export const bytesAt = (address, size) =>
  Buffer.from(command.memory.buffer, address >>> 0, size && size >>> 0);

/** @param {number} address */
export function textAt(address) {
  const rest = bytesAt(address);
  return rest.toString("utf8", 0, rest.indexOf(0));
}

/** @param {Uint8Array} bytes */
export function allocate(bytes) {
  const address = command.malloc(bytes.length);
  if (address === 0) throw new Error("out of memory");
  bytesAt(address, bytes.length).set(bytes);
  return address;
}

/** @param {string} text */
export const allocateText = (text) => allocate(Buffer.from(`${text}\0`));
