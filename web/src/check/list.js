// Answers for a whole list.
import { find, make, revealUnlessTyping, showProblem } from "../base/dom.js";
import { download } from "../base/files.js";
import { countOf, showCount, showRate } from "../base/numbers.js";
import { Result } from "../base/result.js";
import { cellsOf } from "../lists/input.js";
import { presenceAt } from "../report/health.js";
import { countAnswers } from "./answers.js";
import { fileOfAnswers } from "./download.js";

/** @import { ListInput } from "../lists/input.js" */
/** @import { Answers, Choice } from "./answers.js" */
/** @import { Opened } from "./load.js" */

const select = find("#list-choice", HTMLSelectElement);
const progress = find("#list-progress", HTMLProgressElement);
const saveProgress = find("#save-progress", HTMLProgressElement);
const choice = () => /** @type {Choice} */ (select.value);

/** @type {Result<File>} */
const saving = new Result(
  (state) => {
    saveProgress.hidden = !state.progress;
    showProblem(find("#save-problem"), "The answers were not saved", state.error);
    if (state.value) download(state.value);
  },
  ({ share }) => Object.assign(saveProgress, { value: share }),
);

/** @type {Result<Answers & { errorRate: number }>} */
const answers = new Result(draw, ({ share }) => Object.assign(progress, { value: share }));

/** @param {Answers & { errorRate: number }} answers */
function drawAnswers({ list, by, errorRate }) {
  const { tone, words } = presenceAt(errorRate);
  const all = countOf(by.all.count, list.options.column || list.options.field ? "row" : "key");
  const [present, absent] = [by.present, by.absent].map(({ count }) => showCount(count));
  const doubt = tone === "good" ? "" : ` Keys never added pass ${showRate(errorRate)} of the time.`;
  find("#list-summary").textContent =
    `${all}: ${present} ${words}, ${absent} certainly absent.${doubt}`;

  const { count, first } = by[choice()];
  const rows = first.map((row) => {
    const cell = make("td", {}, row.answer === "present" ? words : "absent");
    cell.dataset.tone = row.answer === "present" ? tone : "absent";
    return make("tr", {}, ...cellsOf(row), cell);
  });
  find("#list-rows").replaceChildren(...rows);
  find("#list-rest").hidden = first.length === count;
  find("#list-rest").textContent =
    `These are the first ${first.length}. The download has them all.`;
}

function draw() {
  const { state } = answers;
  saving.clear();
  progress.hidden = !state.progress;
  showProblem(find("#list-problem"), "This list cannot be checked", state.error);
  find("#list-summary").textContent = "";
  find("#list-answers").hidden = !state.value;
  if (state.value) drawAnswers(state.value);
}

/**
 * @param {Opened | undefined} opened none while no filter can answer
 * @param {ListInput} input
 */
export async function answerList(opened, input) {
  if (!opened) return answers.clear();
  const { value, error } = await answers.compute(async (turn) => {
    // A list that cannot be used says so itself.
    const list = await input.read().catch(() => undefined);
    const errorRate = opened.stats.estimatedErrorRate;
    return list && { ...(await countAnswers(opened.filter, list, turn)), errorRate };
  });
  if (error) input.showOptionsFor(error);
  if (value || error) revealUnlessTyping(find(error ? "#list-problem" : "#list-summary"));
}

export function setUpListCheck() {
  select.addEventListener("change", draw);
  find("#list-save").addEventListener("click", () => {
    const { value } = answers.state;
    if (value) saving.compute((turn) => fileOfAnswers(value, choice(), turn));
  });
}
