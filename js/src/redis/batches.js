// A batch of keys to add and to look up, and the commands that it becomes.

import { Buffer } from "node:buffer";
import { DIGESTS, ROOM } from "../../dist/layout.js";
import { digestKeys, digestListed } from "../internal.js";
import { unexpectedReply } from "./errors.js";
import { FORMAT_BLOCK_BYTES, GET_BITS, GET_BLOCKS, SET_BITS } from "./scripts.js";
import { Replaced } from "./stripes.js";

/** @import { Indexed } from "../keys/batches.js" */
/** @import { Stripes } from "./stripes.js" */

/**
 * One command on stripe `index`. `owners` gives the key of each bit offset, `adds` how many of the
 * bits are set, and `counted` how many adds it counts: a key counts where its first bit is.
 * @typedef {{ index: number, offsets: number[], owners: number[], adds: number, counted: number }} Command
 */

const POSITION_BYTES = 8;
/** About a millisecond of the server's time. Lua can pass a command 8,000 words at most. */
const COMMAND_BITS = 1024;
/** Reading this many blocks takes the server less time than COMMAND_BITS. */
const COMMAND_BLOCKS = 256;

/**
 * BITFIELD's words to set some bits, or to get them.
 * @param {number[]} offsets
 * @param {number} adding
 */
function operationsOf(offsets, adding) {
  const [before, after] = adding ? ["SET\0u1\0", "\x001\0"] : ["GET\0u1\0", "\0"];
  return before + offsets.join(after + before) + after;
}

export class Batch {
  /** @type {number[]} of all the keys */
  #positions = [];
  /** @type {number[]} 1 for each key to add, and 0 for each to look up */
  adding = [];
  /** @type {Map<number, unknown>} by key: a command that fails gives an error to its own keys only */
  errors = new Map();

  /** @param {Stripes} stripes */
  constructor(stripes) {
    this.stripes = stripes;
    this.hashes = stripes.shape.hashes;
  }

  /**
   * @param {number} count of digests in the DIGESTS of the header's arena, with at most 16,384 positions
   * @param {boolean} adding
   */
  pushDigests(count, adding) {
    const { arena, address } = this.stripes.header;
    arena.core.positions(address, DIGESTS, count, ROOM);
    for (let i = 0, end = count * this.hashes; i < end; i++) {
      this.#positions.push(arena.readUint64(ROOM + i * POSITION_BYTES));
    }
    for (let i = 0; i < count; i++) this.adding.push(Number(adding));
  }

  /**
   * Fills an empty batch. A bad key throws, with the keys before it pushed.
   * @param {Indexed} keys
   * @param {number} firstIndex of these keys in the user's list
   * @param {boolean} adding
   */
  pushList(keys, firstIndex, adding) {
    const headerOf = () => this.stripes.header;
    try {
      digestKeys(headerOf, keys, (_, count) => this.pushDigests(count, adding));
    } catch (error) {
      // Again, for an error with the key's index in the user's list.
      digestListed(headerOf(), keys[this.adding.length], firstIndex + this.adding.length);
      throw error;
    }
  }

  /**
   * A key's bits in one stripe always go in one command, so of racing adds only one finds it new.
   * @param {number} bitsOfKey how many of each key's bits to take
   * @param {number} limit of a command's offsets, which its last key may pass
   * @returns {Generator<Command>} for each stripe, in the order of the keys
   */
  *#commands(bitsOfKey, limit) {
    const { adding, hashes } = this;
    const stripeBits = 8 * this.stripes.record.segmentBytes;
    /** @type {Map<number, Command>} the last one of each stripe */
    const latest = new Map();
    for (let key = 0; key < adding.length; key++) {
      for (let i = 0; i < bitsOfKey; i++) {
        const position = this.#positions[key * hashes + i];
        const index = Math.floor(position / stripeBits);
        let command = latest.get(index);
        if (!command || (command.owners.length >= limit && command.owners.at(-1) !== key)) {
          if (command) yield command;
          command = { index, offsets: [], owners: [], adds: 0, counted: 0 };
          latest.set(index, command);
        }
        // Redis numbers a byte's bits from the highest, and a payload from the lowest.
        command.offsets.push(((position - index * stripeBits) ^ 7) >>> 0);
        command.owners.push(key);
        command.adds += adding[key];
        if (i === 0) command.counted += adding[key];
      }
    }
    yield* latest.values();
  }

  /**
   * @param {Command} command
   * @returns {Promise<Uint8Array>} the bit that was at each offset
   */
  async #sendBits({ index, offsets, owners, adds, counted }) {
    const { length } = offsets;
    const operations =
      adds === 0 || adds === length
        ? operationsOf(offsets, adds)
        : offsets.map((offset, i) => operationsOf([offset], this.adding[owners[i]])).join("");
    const args = [operations, `${3 * length + adds}`];
    const bits = await (adds === 0
      ? this.stripes.run(GET_BITS, index, args, length)
      : this.stripes.run(SET_BITS, index, [...args, `${counted}`], length));
    if (bits.some((bit) => bit > 1)) throw unexpectedReply(this.stripes.keyOf(index));
    return bits;
  }

  /**
   * Looks up keys whose bits lie in one block each. One read of the block is cheaper than its 8 bits.
   * @param {Command} command with one offset for each key
   * @returns {Promise<number[]>} 1 for each key that has all its bits
   */
  async #sendBlocks({ index, offsets, owners }) {
    const starts = Buffer.allocUnsafe(4 * offsets.length);
    for (let i = 0; i < offsets.length; i++) {
      starts.writeUInt32LE((offsets[i] >>> 3) & -FORMAT_BLOCK_BYTES, 4 * i);
    }
    const size = FORMAT_BLOCK_BYTES * owners.length;
    const blocks = await this.stripes.run(GET_BLOCKS, index, [starts], size);
    return owners.map((key, i) => {
      let found = 1;
      for (let at = key * this.hashes, end = at + this.hashes; at < end; at++) {
        const bit = this.#positions[at] & (8 * FORMAT_BLOCK_BYTES - 1);
        found &= blocks[i * FORMAT_BLOCK_BYTES + (bit >> 3)] >> (bit & 7);
      }
      return found;
    });
  }

  /**
   * Leaves failures in `errors`, but throws `Replaced`.
   * @param {boolean} inOrder whether keys must take effect in order, even if the client may reorder
   * @returns {Promise<Uint8Array>} 1 for each key that was present
   */
  async send(inOrder) {
    const present = new Uint8Array(this.adding.length).fill(1);
    const byBlock = this.stripes.inBlocks && !this.adding.includes(1);
    let replaced;
    /** @param {Command} command */
    const run = async (command) => {
      try {
        const found = await (byBlock ? this.#sendBlocks(command) : this.#sendBits(command));
        for (let i = 0; i < found.length; i++) present[command.owners[i]] &= found[i];
      } catch (error) {
        if (error instanceof Replaced) replaced = error;
        for (const key of command.owners) this.errors.set(key, error);
      }
    };
    const pending = [];
    /** @type {Promise<void>[]} by stripe, what its next command waits for */
    const last = [];
    const commands = byBlock
      ? this.#commands(1, COMMAND_BLOCKS)
      : this.#commands(this.hashes, COMMAND_BITS);
    for (const command of commands) {
      const running = last[command.index]?.then(() => run(command)) ?? run(command);
      if (inOrder && !this.stripes.space.redis.keepsOrder) last[command.index] = running;
      pending.push(running);
    }
    await Promise.all(pending);
    if (replaced) throw replaced;
    return present;
  }

  /** As `send`, but throws any failure. */
  async sendAll(inOrder = false) {
    const present = await this.send(inOrder);
    if (this.errors.size > 0) throw this.errors.values().next().value;
    return present;
  }
}
