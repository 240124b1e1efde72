// isobloom beside npm's bloomfilter, in the Node that runs this or, given "chromium", in that.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchChromium } from "../support/browser.js";
import { printTable, ratioRow } from "./support/race.js";
import { WORKLOADS } from "./support/workloads.js";

const WORKLOADS_URL = new URL("support/workloads.js", import.meta.url);

function inNode() {
  const times = WORKLOADS.map((workload) => {
    const program = `import { measure } from "${WORKLOADS_URL}";
      console.log(JSON.stringify(measure(${JSON.stringify(workload)})));`;
    return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", program]));
  });
  return { engine: `Node ${process.versions.node}`, times };
}

async function inChromium() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(WORKLOADS_URL)],
    bundle: true,
    globalName: "workloads",
    write: false,
  });
  const browser = await launchChromium();
  try {
    const times = [];
    for (const workload of WORKLOADS) {
      const page = await browser.newPage();
      await page.addScriptTag({ content: outputFiles[0].text });
      times.push(await page.evaluate((given) => globalThis.workloads.measure(given), workload));
      await page.close();
    }
    return { engine: `Chromium ${browser.version()}`, times };
  } finally {
    await browser.close();
  }
}

const { engine, times } = process.argv[2] === "chromium" ? await inChromium() : inNode();
const hasTargets = engine.startsWith("Node 20.");
printTable(`${engine}: ns a key`, [
  ["Work", "bloomfilter", "isobloom", "Ratio", "Target"],
  ...WORKLOADS.map(({ work, target }, i) => ratioRow(work, times[i], hasTargets && target)),
]);
