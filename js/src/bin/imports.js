// What the C imports, by its names there. c/cli/os_node.c gives the overview.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { SIGNAL, TURNS } from "./constants.js";
import { decoderCalls } from "./decoders.js";
import { catchSignals, fileOf, openFile } from "./files.js";
import { allocateText, bytesAt, textAt } from "./memory.js";
import { callMain, cells } from "./rpc.js";

/** Emscripten's */
const PATH_MAX = 4096;
const bigint = true;

/**
 * @param {fs.BigIntStats} status
 * @param {number} address of a node_status
 */
function giveStatus({ dev, ino, mode, uid, gid, size, mtimeNs }, address) {
  const fields = BigUint64Array.of(dev, ino, mode, uid, gid, size, mtimeNs);
  bytesAt(address, fields.byteLength).set(new Uint8Array(fields.buffer));
}

/** @param {number} id of a user or a group, or -1 */
const unsigned = (id) => (id === -1 ? id : id >>> 0);

/** @type {import("./rpc.js").Calls} */
export const nodeCalls = {
  emscripten_notify_memory_growth() {},
  on_windows: () => process.platform === "win32",

  // Node has taken descriptors 0 to 2 and ignores SIGXFSZ, and every write looks for a closed pipe.
  os_start() {},
  os_processors: () => 1,
  os_catch_signals: (on) => catchSignals(Boolean(on)),
  os_caught_signal: () => Atomics.load(cells, SIGNAL),
  os_end_by_signal: (number) => callMain("endBySignal", number),
  os_poll_input: (descriptor, timeout) => fileOf(descriptor).waitForInput(timeout),
  os_write_output: (address, size) => fileOf(1).writeUnlessFull(bytesAt(address, size)),
  os_temporary_folder: () => allocateText(tmpdir()),
  ...decoderCalls,

  // The main thread keeps the command's one lock, so an ibf_lock is only the name of its file.
  ibf_lock_create: (target) => target,
  ibf_lock_try(target, address) {
    const { turn, token } = callMain("tryLock", textAt(target));
    const room = bytesAt(address, PATH_MAX).fill(0);
    room.write(token, 0, PATH_MAX - 1);
    return TURNS[turn];
  },
  ibf_lock_free: (lock) => lock && callMain("unlock"),

  node_open: (path, flags, mode) => openFile(textAt(path), textAt(flags).split(" "), mode),
  node_stat: (path, address) => giveStatus(fs.statSync(textAt(path), { bigint }), address),
  node_lstat: (path, address) => giveStatus(fs.lstatSync(textAt(path), { bigint }), address),
  node_fstat(descriptor, address) {
    const status = fs.fstatSync(descriptor, { bigint });
    // Windows numbers no pipe and no console, and then all would pass for one file.
    status.ino ||= BigInt(descriptor + 1);
    giveStatus(status, address);
  },
  node_access: (path, mode) => fs.accessSync(textAt(path), mode),
  node_fchmod: fs.fchmodSync,
  node_fchown: (descriptor, owner, group) =>
    fs.fchownSync(descriptor, unsigned(owner), unsigned(group)),
  node_isatty: (descriptor) => descriptor >= 0 && fileOf(descriptor).isTerminal,
  node_readlink: (path, buffer, capacity) =>
    fs.readlinkSync(textAt(path), "buffer").copy(bytesAt(buffer, capacity)),
  node_rename: (from, to) => callMain("renameOver", textAt(from), textAt(to)),
  node_unlink: (path) => fs.unlinkSync(textAt(path)),
};
