// The plot of the error rate, with a slider that reads values off it.

import { expectedErrorRate, kindCan } from "isobloom/tools";
import UPlot from "uplot";
import { colour, find, onThemeChange, showFacts } from "../dom.js";
import { showCompactly, showCount, showRate } from "../format.js";
import { DEFAULT_KIND } from "../kinds.js";

const HEIGHT = 260;
const FONT = "12px system-ui, sans-serif";

const root = find("#plot");
const slider = find("#plot-position", HTMLInputElement);

/** @type {{ capacity: number, target: number, keys: number[], rates: Record<string, number[]> }} */
let curves;
/** @type {UPlot | undefined} */
let plot;

/**
 * The axis has no room for a small percentage.
 * @param {number} rate
 */
const showShortRate = (rate) =>
  rate === 0 || rate >= 0.999e-6 ? showRate(rate) : Number(rate.toPrecision(3)).toExponential();

function showReadout() {
  const i = slider.valueAsNumber;
  /** @type {Record<string, string>} */
  const facts = { Keys: showCount(curves.keys[i]) };
  for (const [title, rates] of Object.entries(curves.rates)) facts[title] = showShortRate(rates[i]);
  showFacts(find("#plot-readout"), facts);
  slider.ariaValueText = Object.entries(facts)
    .map((fact) => fact.join(" "))
    .join("; ");
}

/**
 * Marks the planned point: the target rate, at the capacity.
 * @param {UPlot} chart
 */
function markTarget(chart) {
  const { ctx, bbox } = chart;
  const x = chart.valToPos(curves.capacity, "x", true);
  const y = chart.valToPos(Math.log10(curves.target), "y", true);
  const pixel = UPlot.pxRatio;
  ctx.save();
  ctx.strokeStyle = ctx.fillStyle = colour("muted");
  ctx.lineWidth = pixel;
  ctx.setLineDash([2 * pixel, 3 * pixel]);
  ctx.stroke(new Path2D(`M${bbox.left} ${y}H${x}V${bbox.top + bbox.height}`));
  ctx.font = FONT.replace("12", `${12 * pixel}`);
  ctx.textAlign = "left";
  ctx.textBaseline = "bottom";
  ctx.fillText("target", bbox.left + 6 * pixel, y - 3 * pixel);
  ctx.fillText("your keys", x + 6 * pixel, bbox.top + bbox.height - 4 * pixel);
  ctx.restore();
}

/** @param {UPlot} chart */
function followCursor({ cursor }) {
  if (typeof cursor.idx !== "number") return;
  slider.valueAsNumber = cursor.idx;
  showReadout();
}

function draw() {
  plot?.destroy();
  plot = undefined;
  if (!curves || root.clientWidth === 0) return;
  const { capacity, target, keys } = curves;
  const [chosen, other = []] = Object.values(curves.rates);
  // Whole powers of ten, from two below the target to the worst rate.
  const low = Math.floor(Math.log10(target)) - 2;
  const high = Math.ceil(Math.log10(Math.max(target, ...chosen, ...other)));
  const stride = Math.ceil((high - low) / 7);
  const powers = Array.from({ length: (high - low) / stride + 1 }, (_, i) => high - i * stride);
  /** @param {number | undefined} rate */
  const powerOf = (rate) => (rate ? Math.log10(rate) : null);
  const axis = {
    stroke: colour("muted"),
    font: FONT,
    grid: { stroke: colour("line"), width: 1 },
    ticks: { show: false },
  };
  /** @type {UPlot.Axis.Values} */
  const showKeys = (_, ticks) => ticks.map((n) => (n % 1 ? "" : showCompactly(n)));
  const rateLabels = powers.map((power) => showShortRate(10 ** power));
  const line = { width: 2.5, points: { show: keys.length < 10 } };
  plot = new UPlot(
    {
      width: root.clientWidth,
      height: HEIGHT,
      padding: [10, 18, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false } },
      scales: { x: { time: false, range: [0, 2 * capacity] }, y: { range: [low, high] } },
      axes: [
        { ...axis, size: 30, values: showKeys },
        { ...axis, size: 66, splits: () => powers, values: () => rateLabels },
      ],
      series: [
        {},
        { ...line, stroke: colour("accent") },
        { ...line, stroke: colour("second"), dash: [7 * UPlot.pxRatio, 4 * UPlot.pxRatio] },
      ],
      hooks: { draw: [markTarget], setCursor: [followCursor] },
    },
    [keys, chosen.map(powerOf), keys.map((_, i) => powerOf(other[i]))],
    root,
  );
}

/**
 * Plots a kind beside the default one.
 * @param {import("../kinds.js").Kind} chosen
 * @param {import("./plan.js").Needs} needs
 */
export function showCurves(chosen, { capacity, errorRate }) {
  // Up to twice the capacity, with the capacity among them.
  const steps = Array.from({ length: 40 }, (_, i) => Math.ceil((capacity * (i + 1)) / 20));
  const keys = [...new Set(steps)];
  curves = { capacity, target: errorRate, keys, rates: {} };
  for (const kind of [chosen, DEFAULT_KIND]) {
    // A kind that cannot add is built anew, to fit, for each number of keys.
    curves.rates[kind] = keys.map((n) =>
      expectedErrorRate({ kind, errorRate, capacity: kindCan(kind, "add") ? capacity : n }, n),
    );
  }
  Object.assign(slider, { max: keys.length - 1, value: keys.indexOf(capacity) });
  draw();
  showReadout();
}

slider.addEventListener("input", () => {
  showReadout();
  plot?.setCursor({ left: plot.valToPos(plot.data[0][slider.valueAsNumber], "x"), top: 0 });
});
new ResizeObserver(draw).observe(root);
onThemeChange(draw);
