// Cloudflare's runtime, on loopback and with no network.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { TOOL_MODULES } from "./project.js";

/** Those that Cloudflare's tools bundle a Worker with. */
export const CONDITIONS = ["workerd", "worker", "browser"];

/**
 * Serves the project's worker.js until the test ends, and gives its address. `wasm` is a file that
 * it imports, and `port` the only one that it can reach.
 */
export async function startWorkerd(t, project, { date = "2024-01-01", wasm, port }) {
  project.write({
    "config.capnp": `
      using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [
          (name = "main", worker = (
            compatibilityDate = "${date}",
            globalOutbound = "${port ? "host" : "internet"}",
            modules = [
              (name = "worker.js", esModule = embed "worker.js"),
              ${wasm ? `(name = "${wasm}", wasm = embed "${wasm}"),` : ""}
            ])),
          ${port ? `(name = "host", external = (address = "127.0.0.1:${port}", http = ())),` : ""}
          (name = "internet", network = (allow = [])),
        ],
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
      );`,
  });
  // The program itself: its launcher would not pass a signal on.
  const program = createRequire(TOOL_MODULES)("workerd").default;
  const workerd = spawn(program, ["serve", "config.capnp", "--control-fd=1"], {
    cwd: project.folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => workerd.kill());
  const [listening] = await once(workerd.stdout, "data");
  return `http://127.0.0.1:${JSON.parse(listening).port}/`;
}
