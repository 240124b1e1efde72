// Writes the library's files in js/dist, from the compiled core and js/src.
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { declarationsOf } from "./declarations.js";
import { layoutOf } from "./layout.js";

const wasm = await readFile(process.argv[2]);
// The files named bin* are the command's, which tools/command.js writes.
for (const name of await readdir("js/dist")) {
  if (!name.startsWith("bin")) await rm(`js/dist/${name}`);
}
await writeFile("js/dist/isobloom.wasm", wasm);
await writeFile("js/dist/wasm.js", `export default "${wasm.toString("hex")}";\n`);
await writeFile("js/dist/layout.js", layoutOf(wasm, process.argv.slice(3)));
await copyFile("build/lite/core.js", "js/dist/lite-core.js");

const { exports } = JSON.parse(await readFile("package.json", "utf8"));
/** The entries that users import: index for the package itself, and one for each subpath. */
const entries = Object.values(exports).flatMap(({ module }) =>
  module ? basename(module, ".js") : [],
);

/**
 * Bundles modules of js/src, each on its own but for internal.js, which they go on importing.
 * One file loads several milliseconds sooner than the twenty that it is made of.
 * @param {string[]} modules
 * @param {".js" | ".cjs"} extension
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(modules, extension, options) {
  /** @type {import("esbuild").Plugin["setup"]} */
  function setup({ onResolve }) {
    onResolve({ filter: /\/(internal\.js|isobloom\.wasm)$/ }, ({ kind, path }) => {
      if (kind === "entry-point") return undefined;
      return { path: `./${basename(path).replace(".js", extension)}`, external: true };
    });
  }
  return build({
    entryPoints: modules.map((name) => `./js/src/${name}.js`),
    outdir: "js/dist",
    outExtension: { ".js": extension },
    bundle: true,
    target: "es2022",
    // This inlines the constants of layout.js. Bundled, they would be variables for V8 to check.
    minifySyntax: true,
    external: ["node:*"],
    plugins: [{ name: "shared", setup }],
    ...options,
    metafile: true,
  });
}

const { metafile } = await bundle(["internal", "workerd", ...entries], ".js", { format: "esm" });

// Only Jest, and a Node that cannot require an ES module, load these. Bundlers stop at the `module`
// condition of package.json, so `module-sync` with `browser`, after it, means Jest's jsdom.
await bundle(["internal", "lite"], ".cjs", { platform: "node", inject: ["tools/node-globals.js"] });
const sharing = entries.filter((entry) => entry !== "lite");
await bundle(sharing, ".cjs", { platform: "node" });

const names = Object.fromEntries(
  entries.map((entry) => [entry, metafile.outputs[`js/dist/${entry}.js`].exports]),
);
for (const [entry, declarations] of Object.entries(declarationsOf(names))) {
  // Such a Node imports through this, and so has one class for `import` and `require`.
  const wrapper = `export { ${names[entry].join(", ")} } from "./${entry}.cjs";\n`;
  await writeFile(`js/dist/${entry}.mjs`, wrapper);
  // The class is declared once too, or TypeScript would take it for two.
  await writeFile(`js/dist/${entry}.d.cts`, declarations);
  await writeFile(`js/dist/${entry}.d.ts`, `export * from "./${entry}.cjs";\n`);
}
