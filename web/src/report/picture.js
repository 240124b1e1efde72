// The picture of a filter: a window on its bits, over a strip that shows how full each part is.
import { kindCan } from "isobloom/tools";
import { colour, find, onThemeChange } from "../dom.js";
import { countOf, showCount } from "../format.js";
import { hasCounters } from "../kinds.js";
import { WINDOW } from "./survey.js";

/** @import { Part, Survey } from "./survey.js" */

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

export class Picture {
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
    this.survey = survey;
    this.figure.hidden = !survey;
    if (!survey) return;
    this.bits.hidden = false;
    this.overview.hidden = survey.parts.length === 1;
    Object.assign(this.slider, { max: survey.parts.length - 1, value: 0 });
    this.#draw();
  }

  /**
   * @param {Uint8Array} values
   * @param {number} room for so many, since the last part may have fewer
   * @param {boolean} counting
   */
  #drawWindow(values, room, counting) {
    const columns = room > 256 ? 64 : 32;
    const step = WIDTH / columns;
    const context = blank(this.bits, WIDTH, step * Math.ceil(room / columns));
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

  /** @param {Part[]} parts */
  #drawStrip(parts) {
    const step = Math.ceil(WIDTH / parts.length);
    const context = blank(this.strip, step * parts.length, STRIP_HEIGHT);
    context.fillStyle = colour("accent");
    parts.forEach(({ set, length }, i) => {
      // A part with any bit set never looks empty.
      const height = set && Math.max(3, (STRIP_HEIGHT * set) / length);
      context.fillRect(step * i, STRIP_HEIGHT, step, -height);
    });
  }

  #draw() {
    if (!this.survey) return;
    const { kind, bits, parts } = this.survey;
    const { first, length, window } = parts[this.slider.valueAsNumber];
    const counting = hasCounters(kind);
    const values = Uint8Array.from({ length: Math.min(WINDOW, length) }, (_, i) =>
      counting ? window[i] : (window[i >> 3] >> (i & 7)) & 1,
    );
    this.#drawWindow(values, Math.min(bits, WINDOW), counting);
    this.#drawStrip(parts);

    const unit = counting ? "counter" : "bit";
    const range = `${showCount(first)} to ${showCount(first + values.length - 1)}`;
    const set = values.filter(Boolean).length;
    const total = parts.reduce((sum, part) => sum + part.set, 0);
    this.slider.ariaValueText = `${unit}s ${range}`;
    this.bits.ariaLabel = `${countOf(values.length, unit)}, with ${showCount(set)} set`;
    this.strip.ariaLabel = `All ${countOf(bits, unit)}, with ${showCount(total)} set`;
    this.caption.textContent = [
      `A square for each ${unit} from ${range}, coloured when set.`,
      counting ? "A stronger colour is a higher count." : "",
      this.overview.hidden ? "" : "The strip is the whole filter, as high as it is full.",
      kindCan(kind, "grow") ? "Its layers lie oldest first, and the newest is still filling." : "",
    ].join(" ");
  }
}
