// Plan: from what a user needs to the size of each kind, and the one to take.

import { plan } from "isobloom";
import { kindCan } from "isobloom/tools";
import { find, hint, make, showFacts, showProblem } from "../dom.js";
import { Problem } from "../errors.js";
import { showCount, showRoughly, showSize } from "../format.js";
import { readOptions } from "../forms.js";
import { estimateOf, floorOf, KIND_HINTS, KINDS } from "../kinds.js";
import { barOf, bitsAKey, positionsOf } from "../report/report.js";
import { codeToMake, showSnippets } from "../snippets.js";
import { showCurves } from "./plot.js";

/** @import { Kind } from "../kinds.js" */

/**
 * @typedef {object} Needs
 * @property {number} capacity
 * @property {number} errorRate
 * @property {"never" | "add" | "remove"} change
 * @property {boolean} isGuess whether the number of keys is unknown
 */

const NONE_SUITS =
  "No kind does all of this. To remove keys, plan for the most that you may ever hold.";

const form = find("#plan-form", HTMLFormElement);

/** @type {string | undefined} the user's own pick, kept even while the numbers rule it out */
let picked;

const cards = KINDS.map((kind) => {
  const radio = make("input", { type: "radio", name: "kind", value: kind });
  const body = make("span", { className: "offer" });
  const heading = make("span", { className: "choice" }, radio, make("strong", {}, kind));
  find("#plan-kinds").append(make("label", { className: "kind" }, heading, body));
  return { radio, body };
});

/** @returns {Needs} */
function readNeeds() {
  const { capacity, errorRate = 0.01, change, isGuess } = readOptions(form);
  if (capacity === undefined) throw new Problem("Give a capacity, such as 50,000 or 50k.");
  // If the default kind refuses these numbers, every kind does.
  plan({ capacity, errorRate });
  return { capacity, errorRate, change, isGuess: Boolean(isGuess) };
}

/**
 * @param {ReturnType<typeof estimateOf>} estimate
 * @param {Needs} needs
 * @param {boolean} isBest
 */
function describe({ kind, size, drawback }, { capacity, errorRate }, isBest) {
  const tone = drawback ? "warning" : isBest ? "good" : "plain";
  const words = drawback || (isBest ? "Best for you" : "Suits you");
  const verdict = make("span", { className: "fit", tone }, words);
  if (!size) return [make("strong", { className: "size" }, "None"), verdict];
  const times = size.byteLength / floorOf(capacity, errorRate);
  return [
    make("strong", { className: "size" }, showSize(size.byteLength)),
    // Twice the floor and more is simply large.
    barOf(times / 2),
    hint(`${bitsAKey(size.byteLength, capacity)}, ${showRoughly(times)} times the floor`),
    verdict,
    hint(KIND_HINTS[kind]),
  ];
}

/**
 * @param {Kind} kind
 * @param {Needs} needs
 */
function drawbackOf(kind, { change, isGuess }) {
  if (change === "never") return "";
  if (!kindCan(kind, "add")) return "It takes no keys once it is built.";
  if (change === "remove" && !kindCan(kind, "remove")) return "It cannot remove keys.";
  return isGuess && !kindCan(kind, "grow") ? "It must know the most keys that will come." : "";
}

/** @param {Needs} needs */
function showPlans(needs) {
  const { capacity, errorRate } = needs;
  const estimates = KINDS.map((kind) => ({
    drawback: drawbackOf(kind, needs),
    ...estimateOf(kind, capacity, errorRate),
  }));
  const suiting = estimates.filter(({ drawback }) => !drawback);
  const [best] = suiting.sort((a, b) => Number(a.size?.byteLength) - Number(b.size?.byteLength));
  const chosen = estimates.find(({ kind }) => kind === picked) ?? best;
  estimates.forEach((estimate, i) => {
    cards[i].radio.checked = estimate === chosen;
    cards[i].body.replaceChildren(...describe(estimate, needs, estimate === best));
  });
  const floor = floorOf(capacity, errorRate);
  find("#plan-floor").textContent = `${showSize(floor)}, or ${bitsAKey(floor, capacity)}`;
  find("#plan-note").textContent = best ? "" : NONE_SUITS;
  find("#planned").hidden = !chosen?.size;
  if (!chosen?.size) return;
  showCurves(chosen.kind, needs);
  showFacts(find("#plan-facts"), {
    Kind: chosen.kind,
    Bytes: showCount(chosen.size.byteLength),
    ...positionsOf(chosen.kind, chosen.size),
  });
  showSnippets(find("#plan-code"), codeToMake(chosen.kind, needs, chosen.size.byteLength));
}

export function updatePlan() {
  let problem;
  find("#capacity-hint").textContent = form.isGuess.checked
    ? "Your best guess, to compare sizes."
    : "How many distinct keys: 50,000 or 2M.";
  try {
    showPlans(readNeeds());
  } catch (error) {
    problem = error;
    find("#planned").hidden = true;
  }
  find("#compared").hidden = Boolean(problem);
  showProblem(find("#plan-problem"), "This cannot be planned yet", problem);
}

find("#plan-view").addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "kind") picked = value;
  // Changed needs drop the user's pick. Changed numbers keep it.
  if (name === "change" || name === "isGuess") picked = undefined;
  // The plot's slider has no name, and changes no plan.
  if (name) updatePlan();
});
