// Which version of a file a filter has seen, so that writing it loses no other writer's keys.
import { statSync } from "node:fs";
import { FilterError } from "../internal.js";

/** @import { BigIntStats } from "node:fs" */
/** @import { Store } from "../wasm/store.js" */

/** @param {BigIntStats} file */
const versionOf = ({ dev, ino, size, mtimeNs }) => `${dev} ${ino} ${size} ${mtimeNs}`;

/**
 * @param {Store} store
 * @param {string[]} paths the file's own, and the one that was given, in case a link is redirected
 * @param {BigIntStats} file
 */
export function remember(store, paths, file) {
  store.versions = { ...store.versions };
  for (const path of paths) store.versions[path] = versionOf(file);
}

/** @type {WeakMap<Store, Record<string, string>>} */
const written = new WeakMap();

/**
 * @param {Store} store
 * @param {string[]} paths
 * @param {BigIntStats} file
 */
export function rememberWritten(store, paths, file) {
  remember(store, paths, file);
  written.set(store, { ...written.get(store), [paths[0]]: versionOf(file) });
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
  const known = [versions?.[target] ?? versions?.[given], written.get(store)?.[target]];
  if (known.includes(versionOf(file))) return false;
  if (!known.some(Boolean)) return file.size > 0;
  const advice = "read it again, merge, and write that";
  throw new FilterError("MODIFIED", `another writer has replaced ${given}: ${advice}`);
}
