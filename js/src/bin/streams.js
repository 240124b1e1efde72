// Reads that a signal or a timeout may end, and the reads and writes of a terminal.
import { Socket } from "node:net";
import { isatty, ReadStream } from "node:tty";

const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * @typedef {object} Input
 * @property {import("node:stream").Readable} stream
 * @property {() => void} wake
 */

/** @type {Map<number, Input>} */
const inputs = new Map();

/** @param {number} descriptor */
function openInput(descriptor) {
  const other = () =>
    isatty(descriptor)
      ? new ReadStream(descriptor)
      : new Socket({ fd: descriptor, readable: true, writable: false });
  const input = { stream: descriptor === 0 ? process.stdin : other(), wake() {} };
  for (const event of ["readable", "end", "error"]) input.stream.on(event, () => input.wake());
  inputs.set(descriptor, input);
  return input;
}

/**
 * What has come of a pipe or a terminal: at its end no bytes, and `undefined` if the wait ended.
 * @param {number} descriptor
 * @param {number} timeout in ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<Uint8Array | undefined>}
 */
export function nextChunk(descriptor, timeout, signal) {
  const input = inputs.get(descriptor) ?? openInput(descriptor);
  const { stream } = input;
  return new Promise((resolve, reject) => {
    /** @param {() => void} settle */
    function finish(settle) {
      input.wake = () => {};
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      settle();
    }
    const giveUp = () => finish(() => resolve(undefined));
    const timer = setTimeout(giveUp, Math.min(timeout, LONGEST_TIMER));
    signal?.addEventListener("abort", giveUp);
    input.wake = () => {
      const chunk = stream.read() ?? (stream.readableEnded ? new Uint8Array() : undefined);
      if (chunk) finish(() => resolve(chunk));
      else if (stream.errored) finish(() => reject(stream.errored));
    };
    if (signal?.aborted) giveUp();
    else input.wake();
  });
}

/** @param {number} descriptor */
export function closeInput(descriptor) {
  inputs.get(descriptor)?.stream.destroy();
  inputs.delete(descriptor);
}

/**
 * @param {number} descriptor of standard output or error
 * @param {Uint8Array} bytes
 * @returns {Promise<number>}
 */
export function writeToTerminal(descriptor, bytes) {
  const stream = descriptor === 1 ? process.stdout : process.stderr;
  return new Promise((resolve, reject) => {
    stream.once("error", reject).write(bytes, (error) => {
      if (error) return;
      stream.off("error", reject);
      resolve(bytes.length);
    });
  });
}
