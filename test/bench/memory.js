// The peak memory of a whole process, and how long a stream holds the event loop.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../support/folder.js";
import { runNode } from "../support/process.js";
import { printTable, verdict } from "./support/race.js";

const GIB = 2 ** 30;
const CASES = [
  { name: "live", work: "20,000 live small filters, all checked" },
  { name: "drop", work: "load and drop 5 GB of 120 KB filters, then of 100 MB ones", limit: 1 },
  { name: "dumpStream", work: "`dumpStream`, 1 GiB", limit: 1.15 },
  { name: "write", work: "`writeFilter`, 1 GiB", limit: 1.15 },
  { name: "read", work: "`readFilter`, 1 GiB", limit: 1.15 },
  { name: "addStream", work: "`addStream`, 2 million keys into a new 1 GiB filter" },
  { name: "exhaust", work: "`OUT_OF_MEMORY`, then every filter checked", virtualKiB: 64 << 20 },
];

const program = fileURLToPath(new URL("support/memory-cases.js", import.meta.url));
const folder = scratchFolder();
const rows = CASES.map(({ name, work, limit, virtualKiB = "unlimited" }) => {
  const args = [program, name, join(folder, "large.ibf")];
  const { peak, pauseMs } = runNode(args, { ulimit: `-v ${virtualKiB}` });
  return [
    work,
    (peak / GIB).toFixed(2),
    limit ? verdict(`under ${limit}`, peak < limit * GIB) : "",
    pauseMs?.toFixed(0) ?? "",
    pauseMs ? verdict("at most 50", pauseMs <= 50) : "",
  ];
});
printTable("Memory", [["Work", "Peak, GiB", "Target", "Longest pause, ms", "Target"], ...rows]);
