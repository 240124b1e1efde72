// The part of the core that the main entry never calls. Only the other entries load this file, and
// an instance of the core gets these calls when it first needs one.

/**
 * @param {string[]} names of its exports
 * @param {string} text
 * @param {Pick<typeof import("./core.js"), "compileText" | "lateCalls">} core as the main entry has it
 */
export function addExtras(names, text, { compileText, lateCalls }) {
  /** @type {WebAssembly.Module | undefined} */
  let compiled;
  for (const name of names) {
    Object.defineProperty(lateCalls, name, {
      configurable: true,
      get() {
        compiled ??= compileText(text);
        const { exports } = new WebAssembly.Instance(compiled, { main: this });
        return Object.defineProperties(this, Object.getOwnPropertyDescriptors(exports))[name];
      },
    });
  }
}
