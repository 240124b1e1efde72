// Answers for a whole list.
import { Answers } from "./answers.js";
import { find, make, messageOf, showProblem } from "./dom.js";
import { download } from "./files.js";
import { adviceOnList, readList } from "./list-bytes.js";
import { ListInput } from "./list-input.js";
import { countOf, showCount } from "./numbers.js";

/** @import { Filter } from "isobloom" */
/** @import { Choice, Row } from "./answers.js" */

const MAX_ROWS = 200;
const MAX_KEY_SHOWN = 200;

/** @param {Row} row */
function tableRow({ line, text, present }) {
  const answer = make("td", {}, present ? "probably present" : "absent");
  answer.dataset.tone = present ? "good" : "absent";
  const key = text.length > MAX_KEY_SHOWN ? `${text.slice(0, MAX_KEY_SHOWN)}…` : text;
  const cells = [make("td", {}, showCount(line)), make("td", { className: "name" }, key), answer];
  return make("tr", {}, ...cells);
}

/**
 * The chosen lines, each after its answer when those differ.
 * @param {Answers} answers
 * @param {Choice} choice
 */
function fileOf(answers, choice) {
  const lines = Array.from(answers.rows(choice), ({ text, present }) =>
    choice === "all" ? `${present ? "present" : "absent"}\t${text}\n` : `${text}\n`,
  );
  return new File([lines.join("")], `${choice}.txt`);
}

/** @returns {(filter: Filter | undefined) => void} takes the filter to ask */
export function setUpListCheck() {
  const input = new ListInput(find("#check-list"), update);
  const select = find("#list-choice", HTMLSelectElement);
  const problem = find("#list-problem");
  const summary = find("#list-summary");
  const choice = () => /** @type {Choice} */ (select.value);
  /** @type {Filter | undefined} */
  let filter;
  /** @type {Answers | undefined} */
  let answers;
  let latest = 0;

  function show() {
    find("#list-answers").hidden = !answers;
    summary.textContent = "";
    if (!answers) return;
    const { counts } = answers;
    const present = `${showCount(counts.present)} probably present`;
    const absent = `${showCount(counts.absent)} ${filter?.keyType ? "certainly absent" : "absent as text"}`;
    summary.textContent = `${countOf(counts.all, "key")}: ${present}, ${absent}.`;
    const shown = Math.min(MAX_ROWS, counts[choice()]);
    const rows = answers.rows(choice());
    find("#list-rows").replaceChildren(
      ...Array.from({ length: shown }, () => tableRow(rows.next().value)),
    );
    find("#list-rest").hidden = shown === counts[choice()];
    find("#list-rest").textContent = `These are the first ${shown}. The download has them all.`;
  }

  async function update() {
    const turn = ++latest;
    const { file } = input;
    try {
      const bytes = filter && file && (await readList(file));
      if (turn !== latest) return;
      answers = filter && bytes && new Answers(filter, bytes);
      problem.replaceChildren();
    } catch (error) {
      if (turn !== latest) return;
      answers = undefined;
      showProblem(problem, "This list cannot be read", messageOf(error), adviceOnList(error));
    }
    show();
  }

  select.addEventListener("change", show);
  find("#list-save").addEventListener("click", () => {
    if (answers) download(fileOf(answers, choice()));
  });
  return (next) => {
    filter = next;
    update();
  };
}
