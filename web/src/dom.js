// Finds and makes elements. Text only ever enters the page as text nodes.
import { explain } from "./errors.js";

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [Type]
 * @param {ParentNode} [root]
 * @returns {T}
 */
export function find(selector, Type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof (Type ?? HTMLElement))) throw new Error(`the page lacks ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown> & { tone?: Verdict["tone"] }} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, { tone, ...properties }, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  if (tone) element.dataset.tone = tone;
  return element;
}

/** @param {string} text */
export const hint = (text) => make("span", { className: "hint" }, text);

/**
 * @param {HTMLElement} list a `dl`
 * @param {Record<string, string>} facts
 */
export function showFacts(list, facts) {
  list.replaceChildren(
    ...Object.entries(facts).map(([term, value]) =>
      make("div", {}, make("dt", {}, term), make("dd", {}, value)),
    ),
  );
}

/**
 * @typedef {object} Verdict
 * @property {"plain" | "good" | "absent" | "warning" | "bad"} tone
 * @property {string} title
 * @property {string} detail
 */

/**
 * @param {HTMLElement} box
 * @param {Verdict} verdict
 */
export function showVerdict(box, { tone, title, detail }) {
  box.dataset.tone = tone;
  box.replaceChildren(make("strong", {}, title), make("p", {}, detail));
}

/**
 * Shows an error's cause and any advice, or empties the box if there is no error.
 * @param {HTMLElement} box
 * @param {string} title
 * @param {unknown} error
 */
export function showProblem(box, title, error) {
  if (!error) return box.replaceChildren();
  const { message, advice } = explain(error);
  box.replaceChildren(make("strong", {}, title), make("p", {}, message));
  if (advice) box.append(make("p", {}, advice));
}

/**
 * Scrolls no further than it takes to see the element.
 * @param {HTMLElement} element
 */
export function reveal(element) {
  element.scrollIntoView({ block: "nearest" });
}

/**
 * Scrolls to a result, unless the user is typing in a field.
 * @param {HTMLElement} element
 */
export function revealUnlessTyping(element) {
  if (!document.activeElement?.matches("textarea, input:not([type=file])")) reveal(element);
}

/**
 * @param {string} text
 * @param {number} most
 */
export const shorten = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);

/** @param {"accent" | "second" | "line" | "edge" | "muted" | "text"} name */
export function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** @param {() => void} redraw */
export function onThemeChange(redraw) {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
}
