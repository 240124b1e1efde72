// The WASI calls that Emscripten's C library makes. Node's own WASI is experimental, and sees only
// the folders that it is given.
import { fsyncSync } from "node:fs";
import { callMain, withErrno } from "./rpc.js";

/** @import { Descriptors } from "./files.js" */
/** @import { Memory } from "./memory.js" */

const REAL_TIME = 0;
const ORIGINS = /** @type {const} */ (["start", "here", "end"]);

/**
 * @param {Memory} memory
 * @param {Descriptors} descriptors
 */
export function wasiCalls(memory, descriptors) {
  /**
   * The non-empty buffers of an iovec array.
   * @param {number} address
   * @param {number} count
   */
  function iovecs(address, count) {
    const table = memory.bytes(address, 8 * count);
    return Array.from({ length: count }, (_, i) =>
      memory.bytes(table.readUInt32LE(8 * i), table.readUInt32LE(8 * i + 4)),
    ).filter((bytes) => bytes.length > 0);
  }

  /** @typedef {(descriptor: number, table: number, count: number, at: bigint | undefined, result: number) => void} Transfer */

  /**
   * Only the first buffer is filled, since a second read could wait for more input.
   * @type {Transfer}
   */
  function read(descriptor, table, count, at, result) {
    const [buffer] = iovecs(table, count);
    const size = buffer ? descriptors.get(descriptor).read(buffer, toNumber(at)) : 0;
    memory.bytes(result, 4).writeUInt32LE(size);
  }

  /**
   * The buffers are joined, so that a message is one write, and does not mix with another's.
   * @type {Transfer}
   */
  function write(descriptor, table, count, at, result) {
    const parts = iovecs(table, count);
    const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
    const size = descriptors.writing(() => descriptors.get(descriptor).write(bytes, toNumber(at)));
    memory.bytes(result, 4).writeUInt32LE(size);
  }

  return withErrno(
    {
      fd_pread: read,
      fd_pwrite: write,
      fd_read: (descriptor, table, count, result) =>
        read(descriptor, table, count, undefined, result),
      fd_write: (descriptor, table, count, result) =>
        write(descriptor, table, count, undefined, result),
      fd_seek(descriptor, offset, origin, result) {
        const position = descriptors.get(descriptor).seek(Number(offset), ORIGINS[origin]);
        memory.bytes(result, 8).writeBigUInt64LE(BigInt(position));
      },
      fd_sync(descriptor) {
        const file = descriptors.get(descriptor);
        // Windows cannot sync a folder.
        if (!file.isFolder || process.platform !== "win32") fsyncSync(file.descriptor);
      },
      fd_close: (descriptor) => descriptors.close(descriptor),
      clock_time_get(clock, _precision, result) {
        const now = clock === REAL_TIME ? BigInt(Date.now()) * 1_000_000n : process.hrtime.bigint();
        memory.bytes(result, 8).writeBigUInt64LE(now);
      },
      proc_exit: (status) => callMain("exit", status),
    },
    1,
  );
}

/** @param {bigint | undefined} value */
const toNumber = (value) => (value === undefined ? value : Number(value));
