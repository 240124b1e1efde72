// Code that needs a Node process of its own.
import { execFileSync } from "node:child_process";
import { ROOT } from "./paths.js";

/**
 * Runs `body(exports of isobloom, argument)` in a new process, and gives its result. Both travel as
 * JSON, and `body` as its text. `ulimit` holds arguments for the shell's command of that name.
 */
export function inNewProcess(body, { argument, flags = [], ulimit } = {}) {
  const input = `console.log(JSON.stringify(
    await (${body})(await import("isobloom"), ${JSON.stringify(argument)})))`;
  const script = `${ulimit ? `ulimit ${ulimit} && ` : ""}exec "$@"`;
  const command = [process.execPath, ...flags, "--input-type=module"];
  return JSON.parse(execFileSync("sh", ["-c", script, "sh", ...command], { input, cwd: ROOT }));
}
