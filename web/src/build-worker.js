// Builds one filter, away from the page's thread. The page cancels by ending the worker.
import { Filter } from "isobloom";
import { adviceOnList, streamList } from "./list-bytes.js";
import { surveyBits } from "./survey.js";

/** @import { Shape, Stats } from "./report.js" */
/** @import { Survey } from "./survey.js" */

/** @typedef {{ list: Blob, options: Record<string, any> }} Job */
/** @typedef {{ dump: Blob, shape: Shape, stats: Stats, survey: Survey }} Built */
/** @typedef {{ failure: string, advice: string }} Failure */
/** @typedef {{ step: string, share: number } | { built: Built } | Failure} News */

/** @param {News} news */
const tell = (news) => postMessage(news);

/**
 * Makes a function that reports a step's progress, once for each percent.
 * @param {string} step
 */
function begin(step) {
  let told = 0;
  tell({ step, share: 0 });
  return (/** @type {number} */ share) => {
    if (share < told + 0.01) return;
    told = share;
    tell({ step, share });
  };
}

/**
 * @param {Job} job
 * @returns {Promise<Built>}
 */
async function build({ list, options: { format, ...options } }) {
  // A filter for one key shows a wrong option before the list is read, and then counts its keys.
  const trial = new Filter({ ...options, capacity: 1 });
  trial.dump({ format });
  if (options.capacity === undefined) {
    await trial.addStream(await streamList(list, begin("Counting the keys")));
    options.capacity = trial.stats().added || 1;
  }
  const filter = new Filter(options);
  await filter.addStream(await streamList(list, begin("Adding the keys")));
  const survey = await surveyBits(filter, begin("Drawing the bits"));
  begin("Writing the file");
  const dump = await new Response(filter.dumpStream({ format })).blob();
  return { dump, shape: filter.toJSON(), stats: filter.stats(), survey };
}

addEventListener("message", ({ data }) =>
  build(data).then(
    (built) => tell({ built }),
    (error) => tell({ failure: error.message, advice: adviceOnList(error) }),
  ),
);
