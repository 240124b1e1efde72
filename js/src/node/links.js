// Where a path leads.
import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { attempt } from "./lock.js";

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
