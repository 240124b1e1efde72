// The calls that c/cli/os_node.c imports.
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { workerData } from "node:worker_threads";
import { DECODINGS, SIGNAL, TURNS, WAITS } from "./constants.js";
import { Converter } from "./encodings.js";
import { OpenFile } from "./files.js";
import { callMain, systemError, withErrno } from "./rpc.js";

/** @import { Descriptors } from "./files.js" */
/** @import { Memory } from "./memory.js" */
/** @typedef {Parameters<typeof withErrno>[0]} Calls */

/** @type {Int32Array} */
const cells = workerData.cells;
const caughtSignal = () => Atomics.load(cells, SIGNAL);

/**
 * @param {Memory} memory
 * @param {Descriptors} descriptors
 * @returns {Calls}
 */
function processCalls(memory, descriptors) {
  return {
    onWindows: () => process.platform === "win32",
    surviveClosedPipes() {
      descriptors.survivesClosedPipes = true;
    },
    catchSignals: (on) => callMain("catchSignals", Boolean(on)),
    caughtSignal,
    endBySignal: (number) => callMain("endBySignal", number),
    waitForInput(descriptor, timeout) {
      const ready = !caughtSignal() && descriptors.get(descriptor).waitForInput(timeout);
      if (ready) return WAITS.ready;
      return caughtSignal() ? WAITS.signalled : WAITS.timedOut;
    },
    writeOutput: (address, size) =>
      descriptors.writing(() => descriptors.get(1).writeUnlessFull(memory.bytes(address, size))),
  };
}

/**
 * @param {Memory} memory
 * @param {Descriptors} descriptors
 * @returns {Calls}
 */
function fileCalls(memory, descriptors) {
  /**
   * @param {fs.BigIntStats} status
   * @param {number} address of a node_status
   */
  function giveStatus({ dev, ino, mode, uid, gid, size, mtimeNs }, address) {
    const fields = BigUint64Array.of(dev, ino, mode, uid, gid, size, mtimeNs);
    memory.bytes(address, fields.byteLength).set(new Uint8Array(fields.buffer));
  }
  const bigint = true;
  return {
    open(path, names, mode) {
      /** @type {Record<string, number | undefined>} Windows lacks some, and needs none of those */
      const known = fs.constants;
      const flags = memory.text(names).split(" ");
      const bits = flags.reduce((all, flag) => all | (known[flag] ?? 0), 0);
      const descriptor = fs.openSync(memory.text(path), bits, mode);
      return descriptors.add(new OpenFile(descriptor, !flags.includes("O_APPEND")));
    },
    duplicate: (descriptor) => descriptors.duplicate(descriptor),
    statPath(path, followsLink, address) {
      const stat = followsLink ? fs.statSync : fs.lstatSync;
      giveStatus(stat(memory.text(path), { bigint }), address);
    },
    statOpen(descriptor, address) {
      const own = descriptors.get(descriptor).descriptor;
      const status = fs.fstatSync(own, { bigint });
      // Windows numbers no pipe and no console, and then all would pass for one file.
      status.ino ||= BigInt(own + 1);
      giveStatus(status, address);
    },
    readLink: (path, buffer, capacity) =>
      fs.readlinkSync(memory.text(path), "buffer").copy(memory.bytes(buffer, capacity)),
    rename: (from, to) => callMain("renameOver", memory.text(from), memory.text(to)),
    unlink: (path) => fs.unlinkSync(memory.text(path)),
    setMode: (descriptor, mode) => fs.fchmodSync(descriptors.get(descriptor).descriptor, mode),
    setOwner(descriptor, owner, group) {
      const unsigned = (/** @type {number} */ id) => (id === -1 ? id : id >>> 0);
      fs.fchownSync(descriptors.get(descriptor).descriptor, unsigned(owner), unsigned(group));
    },
    isTerminal: (descriptor) => descriptors.get(descriptor).isTerminal,
    checkFolderOf: (path) => fs.accessSync(dirname(memory.text(path)), fs.constants.W_OK),
    temporaryFolder: () => memory.allocateText(tmpdir()),
    tryLock(target, address, capacity) {
      const { turn, token } = callMain("tryLock", memory.text(target));
      memory
        .bytes(address, capacity)
        .fill(0)
        .write(token, 0, capacity - 1);
      return TURNS[turn];
    },
    unlock: () => callMain("unlock"),
  };
}

/**
 * @param {Memory} memory
 * @returns {Calls}
 */
function gzipCalls(memory) {
  /** @type {Map<number, Uint8Array>} */
  const outputs = new Map();
  return {
    inflate(stream, input, size, isLast) {
      const { output, result } = callMain(
        "inflate",
        stream,
        memory.copy(input, size),
        Boolean(isLast),
      );
      outputs.set(stream, output);
      return DECODINGS[result];
    },
    takeInflated(stream, address, room) {
      const output = outputs.get(stream) ?? new Uint8Array();
      const size = Math.min(output.length, room);
      memory.bytes(address, size).set(output.subarray(0, size));
      outputs.set(stream, output.subarray(size));
      return size;
    },
    endInflating(stream) {
      outputs.delete(stream);
      callMain("endInflating", stream);
    },
  };
}

/**
 * @param {Memory} memory
 * @returns {Calls}
 */
function encodingCalls(memory) {
  /** @type {Map<number, Converter>} */
  const converters = new Map();
  return {
    openConverter(converter, encoding) {
      try {
        converters.set(converter, new Converter(memory.text(encoding)));
      } catch {
        throw systemError("EINVAL");
      }
    },
    convert(address, input, size, isLast, output, roomAddress) {
      const converter = /** @type {Converter} */ (converters.get(address));
      const { text, result } = converter.convert(memory.bytes(input, size), Boolean(isLast));
      const room = memory.bytes(roomAddress, 4);
      room.writeUInt32LE(memory.bytes(output, room.readUInt32LE()).write(text));
      return DECODINGS[result];
    },
    closeConverter: (converter) => converters.delete(converter),
  };
}

/**
 * @param {Memory} memory
 * @param {Descriptors} descriptors
 */
export function nodeCalls(memory, descriptors) {
  const groups = [processCalls, fileCalls, gzipCalls, encodingCalls].map((calls) =>
    calls(memory, descriptors),
  );
  return withErrno(Object.assign({}, ...groups), -1);
}
