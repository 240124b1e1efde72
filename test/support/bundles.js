// What a page downloads when it imports from a package.
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

export const MOST_LITE_BYTES = 13 * 1024;

/** A minified script that calls `use` with the `names` of a module, and its size when gzipped. */
export function bundleOf(names, from, resolveDir) {
  const stdin = { contents: `import { ${names} } from "${from}"; use(${names});`, resolveDir };
  const [{ text }] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;
  return { text, size: gzipSync(text, { level: 9 }).length };
}
