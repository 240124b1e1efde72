// Writes js/dist from the compiled core and js/src.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const wasm = await readFile(process.argv[2]);
await rm("js/dist", { recursive: true, force: true });
await mkdir("js/dist");
await writeFile("js/dist/isobloom.wasm", wasm);
await writeFile("js/dist/wasm.js", `export default "${wasm.toString("hex")}";\n`);

// One file loads several milliseconds sooner than the twenty that it is made of.
await build({
  entryPoints: ["js/src/internal.js", "js/src/index.js", "js/src/node.js"],
  outdir: "js/dist",
  bundle: true,
  format: "esm",
  target: "es2022",
  external: ["./internal.js", "node:*"],
});
