// The picture of a filter: a window on its bits, over a strip that shows how full each part is.
import { colour, find, onThemeChange } from "../dom.js";
import { countOf, showCount } from "../format.js";
import { lengthOfPart, WINDOW, windowOf } from "./survey.js";

/** @import { Survey } from "./survey.js" */

const WIDTH = 1280;
const STRIP_HEIGHT = 100;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function blank(canvas, width, height) {
  Object.assign(canvas, { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Survey} survey
 * @param {Uint8Array} values
 */
function drawWindow(canvas, { positions, counting }, values) {
  const columns = positions > 256 ? 64 : 32;
  const step = WIDTH / columns;
  const context = blank(canvas, WIDTH, step * Math.ceil(Math.min(positions, WINDOW) / columns));
  const [set, clear] = [colour("accent"), colour("line")];
  values.forEach((value, i) => {
    context.fillStyle = value ? set : clear;
    context.globalAlpha = value && counting ? Math.min(1, 0.4 + 0.15 * value) : 1;
    const [x, y] = [i % columns, Math.floor(i / columns)].map((cell) => step * (cell + 0.1));
    context.beginPath();
    context.roundRect(x, y, 0.8 * step, 0.8 * step, 0.18 * step);
    context.fill();
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Survey} survey
 */
function drawStrip(canvas, survey) {
  const parts = survey.setCounts.length;
  const step = Math.ceil(WIDTH / parts);
  const context = blank(canvas, step * parts, STRIP_HEIGHT);
  context.fillStyle = colour("accent");
  survey.setCounts.forEach((count, part) => {
    const height = (STRIP_HEIGHT * count) / lengthOfPart(survey, part);
    // A part with any bit set never looks empty.
    context.fillRect(step * part, STRIP_HEIGHT, step, count && -Math.max(3, height));
  });
}

export class Picture {
  /** @type {Survey | undefined} */
  #survey;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    this.bits = find(".bits", HTMLCanvasElement, figure);
    this.overview = find(".overview", HTMLElement, figure);
    this.strip = find("canvas", HTMLCanvasElement, this.overview);
    this.slider = find("input", HTMLInputElement, this.overview);
    this.caption = find("figcaption", HTMLElement, figure);
    this.slider.addEventListener("input", () => this.#draw());
    onThemeChange(() => this.#draw());
  }

  /** @param {number} share of the survey that is done */
  showProgress(share) {
    this.figure.hidden = false;
    this.bits.hidden = this.overview.hidden = true;
    this.caption.textContent = `Drawing the bits: ${Math.floor(100 * share)}%`;
  }

  /** @param {Survey | undefined} survey */
  show(survey) {
    this.#survey = survey;
    this.figure.hidden = !survey;
    if (!survey) return;
    this.bits.hidden = false;
    this.overview.hidden = survey.setCounts.length === 1;
    Object.assign(this.slider, { max: survey.setCounts.length - 1, value: 0 });
    this.#draw();
  }

  #draw() {
    const survey = this.#survey;
    if (!survey) return;
    const part = this.slider.valueAsNumber;
    const values = windowOf(survey, part);
    drawWindow(this.bits, survey, values);
    drawStrip(this.strip, survey);

    const unit = survey.counting ? "counter" : "bit";
    const first = part * survey.partLength;
    const range = `${showCount(first)} to ${showCount(first + values.length - 1)}`;
    const set = values.filter(Boolean).length;
    const total = survey.setCounts.reduce((sum, count) => sum + count);
    this.slider.ariaValueText = `${unit}s ${range}`;
    this.bits.ariaLabel = `${countOf(values.length, unit)}, with ${showCount(set)} set`;
    this.strip.ariaLabel = `All ${countOf(survey.positions, unit)}, with ${showCount(total)} set`;
    this.caption.textContent = [
      `A square for each ${unit} from ${range}, coloured when set.`,
      survey.counting ? "A stronger colour is a higher count." : "",
      this.overview.hidden ? "" : "The strip is the whole filter, as high as it is full.",
      survey.layered ? "Its layers lie oldest first, and the newest is still filling." : "",
    ].join(" ");
  }
}
