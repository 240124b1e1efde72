// Where a path leads, and which version of that file a filter has seen.
import { lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { FilterError } from "../internal.js";
import { attempt } from "./lock.js";

/** @import { BigIntStats } from "node:fs" */
/** @import { Store } from "../wasm/store.js" */

/**
 * As `resolve`, but `..` stays: after a link, it means the parent of the link's target.
 * @param {string} folder free of links, or "."
 * @param {string} path
 */
function locate(folder, path) {
  // Windows itself drops `..` before it follows links.
  if (sep !== "/") return resolve(folder, path);
  return isAbsolute(path) ? path : `${resolve(folder)}/${path}`;
}

/** @param {string | URL} path */
export const absolutePath = (path) =>
  locate(
    ".",
    typeof path === "string" || path instanceof Uint8Array ? `${path}` : fileURLToPath(path),
  );

/**
 * Where a path leads, through links, to a file that may not exist yet.
 * @param {string} path
 * @returns {string}
 */
export function followLinks(path) {
  const folder = attempt(() => realpathSync.native(dirname(path)));
  if (!folder || path.endsWith(sep)) return path;
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(locate(folder, readlinkSync(path))) : join(folder, basename(path));
}

/** @param {BigIntStats} file */
const versionOf = ({ dev, ino, size, mtimeNs }) => `${dev} ${ino} ${size} ${mtimeNs}`;

/** @type {WeakMap<Store, Record<string, string>>} by path, the version last read or written */
const latest = new WeakMap();

/**
 * @param {Store} store
 * @param {string[]} paths the file's own, and the one that was given, in case a link is redirected
 * @param {BigIntStats} file
 */
export function remember(store, paths, file) {
  store.versions = { ...store.versions };
  for (const path of paths) store.versions[path] = [versionOf(file)];
  latest.set(store, { ...latest.get(store), [paths[0]]: versionOf(file) });
}

/**
 * Whether there is a file that the filter knows nothing of. It throws if the filter knows another
 * version. A file that was only deleted holds no keys to lose.
 * @param {Store} store
 * @param {Store["versions"]} versions as they were when the dump began
 * @param {string[]} paths
 */
export function isUnseen(store, versions, paths) {
  const [target, given] = paths;
  const file = statSync(target, { bigint: true, throwIfNoEntry: false });
  if (!file) return false;
  // An earlier write of this filter may have ended after the dump began.
  const known = [versions?.[target] ?? versions?.[given], latest.get(store)?.[target]].flat();
  if (known.includes(versionOf(file))) return false;
  if (!known.some(Boolean)) return file.size > 0;
  const advice = "read it again, and add your keys again";
  throw new FilterError("MODIFIED", `another writer has replaced ${given}: ${advice}`);
}
