// Plan: from a capacity and an error rate to the size of each kind.
import { plan } from "isobloom";
import { find, make, messageOf, showProblem, withCode } from "./dom.js";
import { countOf, showRoughly, showSize } from "./numbers.js";
import { readOptions } from "./options.js";
import { setUpPlot, showCurves } from "./plot.js";
import { commandFor, javaScriptFor } from "./snippets.js";

const KINDS = /** @type {const} */ ([
  ["classic", "Classic", "the smallest"],
  ["blocked", "Blocked", "the fastest"],
  ["counting", "Counting", "can remove keys"],
]);

const form = find("#plan-form", HTMLFormElement);
const problem = find("#plan-problem");
const copyStatus = find("#copy-status");

const cards = KINDS.map(([kind, title, merit]) => {
  const checked = kind === "classic";
  const radio = make("input", { type: "radio", name: "kind", value: kind, checked });
  const names = [make("strong", {}, title), make("span", { className: "hint" }, merit)];
  const size = make("strong", { className: "size" });
  const detail = make("span", { className: "hint" });
  const heading = make("span", { className: "choice" }, radio, ...names);
  find("#plan-kinds").append(make("label", { className: "kind" }, heading, size, detail));
  return { kind, radio, size, detail };
});

/**
 * @param {(typeof cards)[number]} card
 * @param {number} capacity
 * @param {number} errorRate
 * @returns the size, unless this kind cannot do it
 */
function planCard({ kind, radio, size, detail }, capacity, errorRate) {
  try {
    const planned = plan({ kind, capacity, errorRate });
    size.textContent = showSize(planned.byteLength);
    detail.textContent = [
      `${showRoughly((8 * planned.byteLength) / capacity)} bits a key, ${countOf(planned.hashes, "hash", "hashes")}`,
      `${countOf(planned.bits, kind === "counting" ? "counter" : "bit")} in all`,
    ].join("\n");
    radio.disabled = false;
    return planned;
  } catch (error) {
    size.textContent = "Not possible";
    detail.replaceChildren(...withCode(messageOf(error)));
    radio.disabled = true;
    if (radio.checked) cards[0].radio.checked = true;
    return undefined;
  }
}

function showPlans() {
  const { capacity, errorRate = 0.01 } = readOptions(form);
  if (capacity === undefined) throw new RangeError("Give a capacity, such as 50,000 or 1e6.");
  // What the classic kind refuses, all do.
  const classic = plan({ capacity, errorRate });
  const sizes = Object.fromEntries(
    cards.map((card) => [card.kind, planCard(card, capacity, errorRate)]),
  );
  showCurves(capacity, errorRate, classic, sizes.blocked);
  const kind = form.kind.value;
  const planned = { kind, capacity, errorRate, ...(sizes[kind] ?? classic) };
  find("#snippet-js").textContent = javaScriptFor(planned);
  find("#snippet-command").textContent = commandFor(planned);
}

export function updatePlan() {
  problem.replaceChildren();
  copyStatus.textContent = "";
  try {
    showPlans();
  } catch (error) {
    showProblem(problem, "No filter fits this", messageOf(error));
  }
  find("#plan-kinds").hidden = find("#planned").hidden = problem.hasChildNodes();
}

/**
 * @param {HTMLElement} snippet
 * @param {string} name
 */
async function copy(snippet, name) {
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    copyStatus.textContent = `Copied the ${name}.`;
  } catch {
    getSelection()?.selectAllChildren(snippet);
    copyStatus.textContent = `The browser would not copy the ${name}. It is selected for you to copy.`;
  }
}

export function setUpPlan() {
  setUpPlot();
  form.addEventListener("input", updatePlan);
  find("#copy-js").addEventListener("click", () => copy(find("#snippet-js"), "JavaScript"));
  find("#copy-command").addEventListener("click", () => copy(find("#snippet-command"), "command"));
}
