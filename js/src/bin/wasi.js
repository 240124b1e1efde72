// The WASI calls that Emscripten's C library makes. Node's own WASI is experimental, and sees only
// the folders that it is given.
import { fileOf } from "./files.js";
import { bytesAt } from "./memory.js";
import { callMain } from "./rpc.js";

const REAL_TIME = 0;
const SEEK_CUR = 1;

/**
 * The non-empty buffers of an iovec array.
 * @param {number} address
 * @param {number} count
 */
function iovecs(address, count) {
  const table = bytesAt(address, 8 * count);
  return Array.from({ length: count }, (_, i) =>
    bytesAt(table.readUInt32LE(8 * i), table.readUInt32LE(8 * i + 4)),
  ).filter((bytes) => bytes.length > 0);
}

/** @typedef {(descriptor: number, table: number, count: number, result: number, at?: number) => void} Transfer */

/**
 * Only the first buffer is filled, since a second read could wait for more input.
 * @type {Transfer}
 */
function read(descriptor, table, count, result, at) {
  const [buffer] = iovecs(table, count);
  bytesAt(result, 4).writeUInt32LE(buffer ? fileOf(descriptor).read(buffer, at) : 0);
}

/**
 * The buffers are joined, so that a message is one write, and does not mix with another's.
 * @type {Transfer}
 */
function write(descriptor, table, count, result) {
  const parts = iovecs(table, count);
  const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
  bytesAt(result, 4).writeUInt32LE(fileOf(descriptor).write(bytes));
}

/** @type {import("./rpc.js").Calls} */
export const wasiCalls = {
  fd_read: read,
  fd_write: write,
  fd_pread: (descriptor, table, count, at, result) =>
    read(descriptor, table, count, result, Number(at)),
  // The command never seeks from the end.
  fd_seek(descriptor, offset, origin, result) {
    const position = fileOf(descriptor).seek(Number(offset), origin === SEEK_CUR);
    bytesAt(result, 8).writeBigUInt64LE(BigInt(position));
  },
  fd_sync: (descriptor) => fileOf(descriptor).sync(),
  fd_close: (descriptor) => fileOf(descriptor).close(),
  clock_time_get(clock, _precision, result) {
    const now = clock === REAL_TIME ? BigInt(Date.now()) * 1_000_000n : process.hrtime.bigint();
    bytesAt(result, 8).writeBigUInt64LE(now);
  },
  proc_exit: (status) => callMain("exit", status),
};
