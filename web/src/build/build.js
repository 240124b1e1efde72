// Build: gives lists to the worker, and offers the filter for as long as the form stays the same.
import { kindCan } from "isobloom/tools";
import { find, reveal, revealUnlessTyping, showProblem } from "../base/dom.js";
import { download, splitName } from "../base/files.js";
import { hasFixedSize, MERITS, USUAL_KIND } from "../base/kinds.js";
import { countOf, showSize } from "../base/numbers.js";
import { fillChoices, offerField, readOptions } from "../base/options.js";
import { explain, Problem } from "../base/problems.js";
import { Result } from "../base/result.js";
import { showSnippets } from "../base/snippets.js";
import { openFilter } from "../check/check.js";
import { ListInput } from "../lists/input.js";
import { Report } from "../report/report.js";
import { buildInWorker, startWorker } from "./builder.js";
import { codeToUse, optionsToLoad } from "./using.js";

/** @import { Kind } from "../base/kinds.js" */
/** @import { State, Turn } from "../base/result.js" */
/** @import { Built } from "./build-worker.js" */

/** @typedef {Built & { file: File, format: string }} Product */

const form = find("#build-form", HTMLFormElement);
const startButton = find("#build-start");
const cancel = find("#build-cancel");
const progress = find("#build-progress", HTMLProgressElement);
const status = find("#build-status");
const problem = find("#build-problem");
const report = new Report(find("#build-report"));
export const buildList = new ListInput(find("#build-list"), withdraw);

/** @type {Result<Product>} */
const product = new Result(draw, ({ step, share }) => {
  progress.value = share;
  const words = `${step || "Starting"}…`;
  if (status.textContent !== words) status.textContent = words;
});

/** @param {Product} product */
function offer({ file, format, shape, stats, health, survey, warning, suitsLite }) {
  const options = optionsToLoad(format, shape);
  status.textContent = `Built from ${countOf(stats.added ?? 0, "key")}.`;
  find("#built-name").textContent = file.name;
  find("#built-note").textContent = `${showSize(file.size)}, in the ${format} format`;
  find("#built-warning").textContent = warning;
  report.show(shape, stats, health);
  report.picture.show(survey);
  showSnippets(find("#built-code"), codeToUse(file.name, options, suitsLite));
  find("#built-save").onclick = () => download(file);
  find("#built-check").onclick = async () => {
    location.hash = "check";
    await openFilter({ file }, options);
    find("#key").focus();
  };
}

/** @param {State<Product>} state */
function draw({ progress: isBuilding, value, error }) {
  if (!isBuilding && document.activeElement === cancel) startButton.focus();
  cancel.hidden = progress.hidden = !isBuilding;
  status.textContent = "";
  showProblem(problem, "The filter was not built", error);
  find("#unbuilt").hidden = Boolean(value);
  find("#built").hidden = find("#built-use").hidden = !value;
  if (value) offer(value);
}

/** What was built, or was being built, is not of the inputs that are now shown. */
function withdraw() {
  const { value, progress: isBuilding, error } = product.state;
  if (!value && !isBuilding && !error) return;
  product.clear();
  if (!error) status.textContent = "The list or an option changed. Build again.";
}

/**
 * @param {Turn} turn
 * @returns {Promise<Product>}
 */
async function build(turn) {
  const options = readOptions(form);
  const list = await buildList.read();
  if (!list) throw new Problem("There is no list yet. Paste some keys, or open a file of them.");
  const { files } = list;
  const built = await buildInWorker({ files, listOptions: list.options, options }, turn);
  const { format } = options;
  const name = `${splitName(files[0]).stem}.${format === "isobloom" ? "ibf" : `${format}.bin`}`;
  return { ...built, format, file: new File([built.dump], name) };
}

async function start() {
  const outcome = product.compute(build);
  reveal(progress);
  const { value, error } = await outcome;
  if (error) {
    const field = form.querySelector(`[name="${explain(error).options[0]}"]`);
    field?.closest("details")?.setAttribute("open", "");
    buildList.showOptionsFor(error);
    reveal(problem);
  }
  if (value) revealUnlessTyping(find("#built .spread"));
}

function offerFields() {
  const kind = /** @type {Kind} */ (form.kind.value || USUAL_KIND);
  const grows = kindCan(kind, "grow");
  offerField(form.capacity, hasFixedSize(kind));
  offerField(form.window, grows);
  offerField(form.ignoreCase, form.keyType.value === "text");
  const followsFormat = !form.kind.value && form.format.selectedIndex > 0;
  find("#kind-hint").textContent = followsFormat ? "The kind follows the format." : MERITS[kind];
}

export function setUpBuild() {
  startWorker();
  fillChoices(form);
  offerFields();
  form.addEventListener("input", () => {
    offerFields();
    withdraw();
  });
  form.addEventListener("submit", start);
  cancel.addEventListener("click", () => {
    product.clear();
    status.textContent = "Cancelled.";
  });
}
