// Writes a string to INPUT as UTF-8. A call to the encoder costs as much as the rest of a lookup,
// so a short string goes without.
import { INPUT, INPUT_BYTES } from "../../dist/layout.js";

/** @import { Arena } from "../wasm/arena.js" */

/** In place of a tag: the key does not fit, or is not one of the common sorts. */
export const NOT_STAGED = -1;
/** In code units. Past this, the encoder is faster. `packAscii` has a `case` for each length. */
const MAX_SHORT_TEXT = 28;
/** The same for ASCII alone: a call to Chromium's encoder costs several times one to Node's. */
const MAX_LOOPED_TEXT = globalThis.Buffer ? 0 : 256;
/** The most that is written for a short string, which may be more than its size, or an integer. */
export const SHORT_KEY_ROOM = 3 * MAX_SHORT_TEXT + 1;

/**
 * Fills the UTF-8 cache for a block of 128 code units: up to three bytes each, with their count in
 * the top byte. A whole block keeps this call so rare that V8 spends no inlining budget on it.
 * @param {Int32Array} utf8Cache
 * @param {number} met any but a surrogate, which stays 0
 */
function cacheUtf8(utf8Cache, met) {
  const encoder = new TextEncoder();
  for (let unit = met & ~127; unit <= (met | 127); unit++) {
    const bytes = encoder.encode(String.fromCharCode(unit));
    utf8Cache[unit] = bytes[0] | (bytes[1] << 8) | (bytes[2] << 16) | (bytes.length << 24);
  }
}

/**
 * The arena's `stageKey` for strings.
 * @param {Arena} arena
 */
export function textStagerOf(arena) {
  arena.stageText ??= makeTextStager(arena);
  return arena.stageText;
}

/**
 * In a closure, V8 takes the views for constants and drops their checks. It stops doing so once
 * there is a second such closure, so an arena gets one only on first use.
 * @param {Arena} arena
 * @returns {(text: string, offset: number) => number}
 */
function makeTextStager(arena) {
  const { input, view, encoder } = arena;
  // From Node 22 on, `Buffer` writes a string faster than the encoder. Node 20 has no `navigator`,
  // and 22.7 wrote Latin-1 by mistake.
  const isNewNode =
    /^Node/.test(globalThis.navigator?.userAgent) && !/^v22\.7\./.test(globalThis.process?.version);
  const buffer = isNewNode ? globalThis.Buffer?.from(view.buffer, INPUT, INPUT_BYTES) : undefined;
  const words = new Int32Array(view.buffer, INPUT, MAX_SHORT_TEXT / 4);
  /** By code unit, for those met so far. */
  const utf8Cache = new Int32Array(0x10000);

  /**
   * Stores each four units as one word, and tells whether they were all ASCII. A loop would make
   * the whole of `has` a tenth slower.
   * @param {string} text
   */
  const packAscii = (text) => {
    let even = 0;
    let odd = 0;
    let bits = 0;
    // biome-ignore-start lint/suspicious/noFallthroughSwitchClause: the length picks the first line
    // biome-ignore format: a line for each unit
    switch (text.length) {
      case 28: odd = text.charCodeAt(27) << 16;
      case 27: even = text.charCodeAt(26) << 16;
      case 26: odd |= text.charCodeAt(25);
      case 25: even |= text.charCodeAt(24); bits |= even | odd; words[6] = even | odd << 8;
      case 24: odd = text.charCodeAt(23) << 16;
      case 23: even = text.charCodeAt(22) << 16;
      case 22: odd |= text.charCodeAt(21);
      case 21: even |= text.charCodeAt(20); bits |= even | odd; words[5] = even | odd << 8;
      case 20: odd = text.charCodeAt(19) << 16;
      case 19: even = text.charCodeAt(18) << 16;
      case 18: odd |= text.charCodeAt(17);
      case 17: even |= text.charCodeAt(16); bits |= even | odd; words[4] = even | odd << 8;
      case 16: odd = text.charCodeAt(15) << 16;
      case 15: even = text.charCodeAt(14) << 16;
      case 14: odd |= text.charCodeAt(13);
      case 13: even |= text.charCodeAt(12); bits |= even | odd; words[3] = even | odd << 8;
      case 12: odd = text.charCodeAt(11) << 16;
      case 11: even = text.charCodeAt(10) << 16;
      case 10: odd |= text.charCodeAt(9);
      case 9: even |= text.charCodeAt(8); bits |= even | odd; words[2] = even | odd << 8;
      case 8: odd = text.charCodeAt(7) << 16;
      case 7: even = text.charCodeAt(6) << 16;
      case 6: odd |= text.charCodeAt(5);
      case 5: even |= text.charCodeAt(4); bits |= even | odd; words[1] = even | odd << 8;
      case 4: odd = text.charCodeAt(3) << 16;
      case 3: even = text.charCodeAt(2) << 16;
      case 2: odd |= text.charCodeAt(1);
      case 1: even |= text.charCodeAt(0); bits |= even | odd; words[0] = even | odd << 8;
    }
    // biome-ignore-end lint/suspicious/noFallthroughSwitchClause: the length picks the first line
    return (bits & 0xff80ff80) === 0;
  };

  /**
   * `packAscii`, for a longer string. Its last word overlaps the one before.
   * @param {string} text
   */
  const loopAscii = (text) => {
    const last = text.length - 4;
    let bits = 0;
    for (let next = 0; next < text.length; next += 4) {
      const i = Math.min(next, last);
      const even = text.charCodeAt(i) | (text.charCodeAt(i + 2) << 16);
      const odd = text.charCodeAt(i + 1) | (text.charCodeAt(i + 3) << 16);
      bits |= even | odd;
      view.setInt32(INPUT + i, even | (odd << 8), true);
    }
    return (bits & 0xff80ff80) === 0;
  };

  /**
   * Returns the size, or NOT_STAGED at a surrogate or a unit that is new to the table. A table,
   * since a branch on the unit would be mispredicted at every accent.
   * @param {string} text
   * @param {number} offset
   */
  const encodeShort = (text, offset) => {
    const { length } = text;
    let end = INPUT + offset;
    for (let i = 0; i < length; i++) {
      const unit = text.charCodeAt(i);
      const utf8 = utf8Cache[unit];
      if (utf8 === 0) {
        if (unit < 0xd800 || unit >= 0xe000) cacheUtf8(utf8Cache, unit);
        return NOT_STAGED;
      }
      view.setInt32(end, utf8, true);
      end = (end + (utf8 >>> 24)) | 0;
    }
    return end - INPUT - offset;
  };

  return (text, offset) => {
    const isShort = text.length <= MAX_SHORT_TEXT;
    // V8 takes ten instructions to test a value for truth, and one to compare it with `true`.
    if (offset === 0 && arena.expectsAscii === true) {
      const packed = isShort ? packAscii(text) : text.length <= MAX_LOOPED_TEXT && loopAscii(text);
      if (packed === true) return text.length << 2;
    }
    let size = isShort ? encodeShort(text, offset) : NOT_STAGED;
    if (size === NOT_STAGED) {
      if (3 * text.length > INPUT_BYTES - offset) return NOT_STAGED;
      size =
        buffer !== undefined && offset === 0
          ? buffer.write(text)
          : encoder.encodeInto(text, offset === 0 ? input : input.subarray(offset)).written;
    }
    arena.expectsAscii = size === text.length;
    return size << 2;
  };
}
