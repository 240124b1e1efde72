// The boxes that show code to copy.
import { make } from "./dom.js";

/**
 * @param {HTMLElement} code
 * @param {HTMLElement} status
 */
async function copy(code, status) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    status.textContent = "Copied.";
  } catch {
    getSelection()?.selectAllChildren(code);
    status.textContent = "The browser would not copy it. It is selected for you.";
  }
}

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} snippets by title
 */
export function showSnippets(root, snippets) {
  const boxes = Object.entries(snippets).map(([title, text]) => {
    const code = make("pre", {}, text);
    code.tabIndex = 0; // The keyboard must scroll it.
    const status = make("p", { className: "hint", role: "status" });
    const button = make("button", { type: "button", ariaLabel: `Copy: ${title}` }, "Copy");
    button.onclick = () => copy(code, status);
    const actions = make("div", { className: "actions" }, status, button);
    const heading = make("div", { className: "spread" }, make("h3", {}, title), actions);
    return make("div", { className: "snippet" }, heading, code);
  });
  root.replaceChildren(...boxes);
}
