// The lock by which the writers of a file take turns. c/posix/lock.c gives the protocol, and
// is its other implementation. The calls are synchronous, since each is brief, and
// would otherwise cost a turn of the event loop.
import fs from "node:fs";
import { rename } from "node:fs/promises";
import { basename, dirname, sep } from "node:path";
import { clearInterval, setInterval } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";

const HEARTBEAT_MS = 500;
const STALE_MS = 5000;
const LONGEST_PAUSE_MS = 20;
const LONGEST_NAME = 240;
const PREFIX = "writer-";

/**
 * For a call whose failure does no harm, as when another writer was first.
 * @template T
 * @param {() => T} call
 */
export function attempt(call) {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/**
 * Only root can give a file away, but any member of a group can give it that group.
 * @param {number} descriptor
 * @param {fs.Stats} model
 */
export function copyAccess(descriptor, { uid, gid, mode }) {
  try {
    fs.fchownSync(descriptor, uid, gid);
  } catch {
    attempt(() => fs.fchownSync(descriptor, -1, gid));
  }
  fs.fchmodSync(descriptor, mode & 0o7777);
}

/** @param {string} path */
const mtimeOf = (path) => attempt(() => fs.lstatSync(path, { bigint: true }).mtimeNs);

export class Lock {
  /** Once the lock is taken, the path of a file that exists for as long as the lock is ours. */
  token = "";
  #target;
  #path;
  #tries = 0;
  #started = performance.now();
  /** @type {{ mtime: bigint, at: number, lives: boolean } | undefined} the holder's last touch */
  #seen;
  /** @type {NodeJS.Timeout | undefined} */
  #heartbeat;

  /** @param {string} target no symlink */
  constructor(target) {
    const name = Buffer.byteLength(basename(target)) > LONGEST_NAME ? "" : basename(target);
    this.#target = target;
    this.#path = `${dirname(target)}${sep}.isobloom-${name}.lock`;
  }

  /**
   * Unless it takes the lock, it pauses briefly.
   * @returns {Promise<"taken" | "waiting" | "holderLives">}
   */
  async try() {
    if (!this.#makeFolder()) this.#watch();
    else if (this.#enter()) return "taken";
    await sleep(Math.min(++this.#tries, LONGEST_PAUSE_MS));
    return this.#seen?.lives ? "holderLives" : "waiting";
  }

  release() {
    clearInterval(this.#heartbeat);
    if (!this.token) return;
    attempt(() => fs.unlinkSync(this.token));
    this.#removeIfEmpty();
    this.token = "";
  }

  #makeFolder() {
    try {
      fs.mkdirSync(this.#path);
      return true;
    } catch (/** @type {any} */ error) {
      if (error.code !== "EEXIST") throw error;
      return false;
    }
  }

  #removeIfEmpty() {
    attempt(() => fs.rmdirSync(this.#path));
  }

  #files() {
    const names = fs.readdirSync(this.#path).filter((name) => name.startsWith(PREFIX));
    return names.map((name) => `${this.#path}${sep}${name}`);
  }

  /** Whoever may replace the file must be able to remove a stale lock. */
  #share() {
    const { O_DIRECTORY, O_NOFOLLOW } = fs.constants;
    const folder = fs.openSync(this.#path, O_DIRECTORY | O_NOFOLLOW);
    attempt(() => copyAccess(folder, fs.statSync(dirname(this.#target))));
    fs.closeSync(folder);
  }

  /**
   * Versions of a file are told apart by mtime, so wait until the file system's clock has moved past
   * the last write. Stop waiting after STALE_MS, in case it never does.
   */
  #isTooSoon() {
    const isPatient = performance.now() - this.#started < STALE_MS;
    return isPatient && mtimeOf(this.token) === mtimeOf(this.#target);
  }

  /**
   * A waiter may have removed our folder while it was empty, and a third writer made it again, so
   * the lock is ours only if our token is alone in it.
   */
  #enter() {
    attempt(() => this.#share());
    const id = `${process.pid}-${Math.random().toString(36).slice(2)}`;
    this.token = `${this.#path}${sep}${PREFIX}${id}`;
    try {
      fs.closeSync(fs.openSync(this.token, "wx", 0o600));
      if (this.#files().every((file) => file === this.token) && !this.#isTooSoon()) {
        this.#heartbeat = setInterval(() => this.#touch(), HEARTBEAT_MS).unref();
        return true;
      }
    } catch (/** @type {any} */ error) {
      this.release();
      if (error.code !== "ENOENT") throw error;
    }
    this.release();
    return false;
  }

  #touch() {
    const now = new Date();
    if (fs.existsSync(this.token)) attempt(() => fs.utimesSync(this.#path, now, now));
  }

  /** Only our own clock times the holder, since another machine's may differ. */
  #watch() {
    this.#removeIfEmpty();
    // Listed before the time is read, so that a new holder's file is never among them.
    const files = attempt(() => this.#files()) ?? [];
    const [mtime, at] = [mtimeOf(this.#path), performance.now()];
    if (mtime === undefined) return;
    if (mtime !== this.#seen?.mtime) this.#seen = { mtime, at, lives: Boolean(this.#seen) };
    if (at - this.#seen.at < STALE_MS) return;
    this.#seen = undefined;
    if (attempt(() => fs.lstatSync(this.#path).isDirectory())) {
      for (const file of files) attempt(() => fs.unlinkSync(file));
    }
    this.#removeIfEmpty();
    if (mtimeOf(this.#path) === mtime) {
      const error = new Error(`EEXIST: cannot remove the stale lock '${this.#path}'`);
      throw Object.assign(error, { code: "EEXIST", syscall: "rmdir", path: this.#path });
    }
  }
}

/** Windows refuses while a reader, or a virus scanner, has either file open. */
const BUSY_ON_WINDOWS = ["EPERM", "EACCES", "EBUSY"];
const WAITS_IN_MILLISECONDS = [5, 10, 20, 40, 80, 160, 320, 640];

/**
 * Renames a new file over an old one.
 * @param {string} from
 * @param {string} to
 */
export async function renameOver(from, to) {
  for (const wait of process.platform === "win32" ? WAITS_IN_MILLISECONDS : []) {
    try {
      return await rename(from, to);
    } catch (/** @type {any} */ error) {
      if (!BUSY_ON_WINDOWS.includes(error.code)) throw error;
      await sleep(wait);
    }
  }
  await rename(from, to);
}
