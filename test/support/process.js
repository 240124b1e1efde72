// Code that needs a Node process of its own.
import { execFileSync } from "node:child_process";
import { ROOT } from "./paths.js";

/** Runs Node, and gives the JSON that it prints. `ulimit` holds arguments for the shell's command of that name. */
export function runNode(args, { input, ulimit }) {
  const script = `${ulimit ? `ulimit ${ulimit} && ` : ""}exec "$@"`;
  return JSON.parse(
    execFileSync("sh", ["-c", script, "sh", process.execPath, ...args], { input, cwd: ROOT }),
  );
}

/**
 * Runs `body(exports of isobloom, argument)` in a new process, and gives its result. Both travel as
 * JSON, and `body` as its text.
 */
export function inNewProcess(body, { argument, flags = [], ulimit } = {}) {
  const input = `console.log(JSON.stringify(
    await (${body})(await import("isobloom"), ${JSON.stringify(argument)})))`;
  return runNode([...flags, "--input-type=module"], { input, ulimit });
}
