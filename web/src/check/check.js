// Check: opens a filter, and hands it to the parts that show and ask it.
import { identityOf } from "../base/contents.js";
import { find, reveal, showProblem, showVerdict } from "../base/dom.js";
import { onPick } from "../base/files.js";
import { showSize } from "../base/numbers.js";
import { fillChoices, readOptions } from "../base/options.js";
import { explain } from "../base/problems.js";
import { Result } from "../base/result.js";
import { ListInput } from "../lists/input.js";
import { Report } from "../report/report.js";
import { surveyBits } from "../report/survey.js";
import { closeHexForm, selectTypo, setUpHexForm } from "./hex.js";
import { answerKey } from "./key.js";
import { suggestKeyType } from "./key-type.js";
import { answerList, setUpListCheck } from "./list.js";
import { contentsOf, open } from "./load.js";

/** @import { Options } from "../base/options.js" */
/** @import { State, Turn } from "../base/result.js" */
/** @import { Survey } from "../report/survey.js" */
/** @import { Opened, Source } from "./load.js" */

const form = find("#load-form", HTMLFormElement);
const rawShape = find("#raw-shape", HTMLFieldSetElement);
const progress = find("#load-progress", HTMLProgressElement);
const problem = find("#load-problem");
const key = find("#key", HTMLInputElement);
const report = new Report(find("#check-report"));
export const checkList = new ListInput(find("#check-list"), ask);

/** @type {Source} the latest that was offered, which the form is about */
let source = {};
/** @type {Opened | undefined} the latest that loaded: it comes back if another source fails */
let kept;
/** @type {Opened | undefined} the one that is named at the top, and answers */
let shown;

/** @type {Result<Opened>} */
const loading = new Result(draw, ({ share }) => Object.assign(progress, { value: share }));
/** @type {Result<Survey>} */
const survey = new Result(
  ({ value }) => report.picture.show(value),
  ({ share }) => report.picture.showProgress(share),
);

/** @param {Source} source */
const nameOf = ({ file }) => file?.name ?? "English words";

function askKey() {
  showVerdict(find("#answer"), answerKey(shown, key.value));
  const isUntyped = shown?.filter.keyType === null && shown.source === source;
  find("#key-type-note").hidden = !isUntyped;
  suggestKeyType(isUntyped ? shown : undefined, key.value, checkList);
}

function ask() {
  askKey();
  answerList(shown?.filter.keyType ? shown : undefined, checkList);
}

/** @param {Source} named */
function drawHeading(named) {
  find("#source-name").textContent = nameOf(named);
  const next = named.others
    ? `One filter is open at a time, so this is the first of the ${named.others + 1} dropped.`
    : "Drop another filter, or a list, anywhere.";
  find("#source-note").textContent = named.file
    ? `${showSize(named.file.size)}. ${next}`
    : "A sample to try. Drop your own filter, or a list, anywhere.";
  find("#open-words").hidden = !named.file;
}

function offerRawShape() {
  rawShape.hidden = rawShape.disabled = form.format.value !== "raw";
}

/** @param {State<Opened>} state */
function draw({ progress: isLoading, value, error }) {
  if (value || kept?.source === source) {
    if (kept !== value) kept?.filter.dispose();
    kept = value;
  }
  shown = isLoading ? undefined : kept;
  drawHeading(shown?.source ?? source);
  progress.hidden = !isLoading;
  const still = shown ? `, so ${nameOf(shown.source)} is still open` : "";
  showProblem(problem, `${nameOf(source)} cannot be opened${still}`, error);
  find("#load-remedies").hidden = !error || (Boolean(source.file) && !shown);
  find("#retry").hidden = Boolean(source.file);
  find("#dismiss").hidden = !shown;

  offerRawShape();
  find("#load-subject").textContent = `How to read ${nameOf(source)}`;
  // A file that says all about itself leaves nothing to choose.
  if (value?.filter.keyType === null || (error && explain(error).options.length))
    form.hidden = false;

  find("#report-card").hidden = !shown;
  ask();
  if (!shown) return survey.clear();
  const { filter, stats } = shown;
  report.show(filter, stats, filter.health());
  survey.compute((turn) => surveyBits(filter, turn));
}

/** @param {(turn: Turn) => Promise<void>} [prepare] fills in the form first */
async function load(prepare) {
  const { value, error } = await loading.compute(async (turn) => {
    await prepare?.(turn);
    return open(source, readOptions(form), turn);
  });
  if (value) closeHexForm(key);
  if (!error) return;
  if (prepare) reveal(problem);
  const { offset } = explain(error);
  if (source.isPasted && offset !== undefined) selectTypo(offset);
}

/**
 * @param {Source} next
 * @param {Options} options
 */
function turnTo(next, options) {
  source = next;
  form.reset();
  const { hex, ...fields } = options;
  for (const [name, value] of Object.entries(fields)) form[name].value = value;
  form.hex.checked = hex;
  form.hidden = Object.keys(options).length === 0;
}

/**
 * @param {Source} next
 * @param {Options} [options] those of loading that are known already
 */
export function openFilter(next, options = {}) {
  turnTo(next, options);
  return load(async ({ signal }) => {
    if (!next.file || options.format) return;
    const { content, format, hex } = await identityOf(await contentsOf(next));
    signal.throwIfAborted();
    form.hex.checked = hex || next.isPasted;
    if (content || !format) return;
    form.format.value = format;
    form.hidden = false;
  });
}

export function setUpCheck() {
  const picker = find("#filter-file", HTMLInputElement);
  fillChoices(form);
  setUpListCheck();
  key.addEventListener("input", askKey);
  form.addEventListener("input", () => {
    offerRawShape();
    load();
  });
  onPick(picker, ([file]) => openFilter({ file }));
  for (const button of [find("#open-words"), find("#retry")]) {
    button.addEventListener("click", () => {
      openFilter({});
      picker.focus();
    });
  }
  find("#dismiss").addEventListener("click", () => {
    if (!kept) return;
    turnTo(kept.source, kept.options);
    loading.settle(kept);
    picker.focus();
  });
  setUpHexForm(
    (file) => openFilter({ file, isPasted: true }),
    () => {
      if (!source.isPasted || loading.state.value) return;
      form.hidden = true;
      loading.clear();
    },
  );
  openFilter({});
}
