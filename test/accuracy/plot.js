// The picture in docs/accuracy.md: a panel a kind, a group a target, and a point a number of keys.

export const labelOf = (rate) => (rate < 0.01 ? rate.toExponential() : rate);

const [WIDTH, LEFT, RIGHT, TOP] = [800, 52, 56, 92];
const [PANEL_HEIGHT, PANEL_GAP] = [150, 56];
const [LOWEST, HIGHEST] = [0, 1.7];
const COLOURS = ["#c9a800", "#5ab344", "#1fa187", "#2a788e", "#414487", "#440154", "#b5367a"];

const distinct = (points, name) => [...new Set(points.map((point) => point[name]))];

function element(name, attributes, content = "") {
  const written = Object.entries(attributes).map(
    ([key, value]) => `${key}="${typeof value === "number" ? Number(value.toFixed(1)) : value}"`,
  );
  return `<${name} ${written.join(" ")}>${content}</${name}>`;
}

const text = (x, y, content, attributes) => element("text", { x, y, ...attributes }, content);
const dot = (cx, cy, fill) => element("circle", { cx, cy, r: 3.5, fill });

function panel(points, top, counts) {
  const rates = distinct(points, "errorRate");
  const { limit } = points[0];
  const groupWidth = (WIDTH - LEFT - RIGHT) / rates.length;
  const y = (ratio) =>
    top +
    (PANEL_HEIGHT * (HIGHEST - Math.min(Math.max(ratio, LOWEST), HIGHEST))) / (HIGHEST - LOWEST);
  const rule = (ratio, attributes) =>
    element("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(ratio), y2: y(ratio), ...attributes });
  return [
    text(LEFT, top - 8, points[0].kind, { "font-weight": "bold", "font-size": 14 }),
    ...rates.flatMap((rate, at) => {
      const x = LEFT + at * groupWidth;
      const fill = at % 2 ? "#fafafa" : "#f1f1f1";
      return [
        element("rect", { x, y: top, width: groupWidth, height: PANEL_HEIGHT, fill }),
        text(x + groupWidth / 2, top + PANEL_HEIGHT + 16, labelOf(rate), {
          "text-anchor": "middle",
        }),
      ];
    }),
    ...[0, 0.25, 0.5, 0.75, 1, 1.25, 1.5].map((ratio) =>
      text(LEFT - 8, y(ratio) + 4, ratio.toFixed(2), { "text-anchor": "end" }),
    ),
    rule(1, { stroke: "#888" }),
    text(WIDTH - RIGHT + 6, y(1) + 4, "target"),
    rule(limit, { stroke: "#c0392b", "stroke-dasharray": "5 4" }),
    ...(limit > 1 ? [text(WIDTH - RIGHT + 6, y(limit) + 4, "limit", { fill: "#c0392b" })] : []),
    ...points.flatMap(({ errorRate, count, ratio, margin }) => {
      const place = counts.indexOf(count);
      const x = LEFT + groupWidth * (rates.indexOf(errorRate) + (place + 1) / (counts.length + 1));
      const bar = {
        x1: x,
        x2: x,
        y1: y(ratio - margin),
        y2: y(ratio + margin),
        stroke: COLOURS[place],
      };
      return [element("line", bar), dot(x, y(ratio), COLOURS[place])];
    }),
  ];
}

/** Each point is { kind, limit, errorRate, count, ratio, margin }. */
export function plot(points) {
  const counts = distinct(points, "count").sort((a, b) => a - b);
  const kinds = distinct(points, "kind");
  const height = TOP + kinds.length * (PANEL_HEIGHT + PANEL_GAP) - 8;
  const title = "Measured error rate over the target";
  const parts = [
    `<title>${title}</title>`,
    element("rect", { width: WIDTH, height, fill: "#fff" }),
    text(LEFT, 26, title, { "font-weight": "bold", "font-size": 16 }),
    text(LEFT, 52, "Keys"),
    ...counts.flatMap((count, at) => {
      const x = LEFT + 50 + at * (56 + 4 * at);
      return [dot(x, 48, COLOURS[at]), text(x + 8, 52, count.toLocaleString("en"))];
    }),
    ...kinds.flatMap((kind, at) =>
      panel(
        points.filter((point) => point.kind === kind),
        TOP + at * (PANEL_HEIGHT + PANEL_GAP),
        counts,
      ),
    ),
    text(
      WIDTH / 2,
      height - 10,
      "Target error rate. Bars show sampling noise: two standard deviations.",
      { "text-anchor": "middle" },
    ),
  ];
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${WIDTH} ${height}`,
    width: WIDTH,
    role: "img",
    fill: "#222",
    "font-family": "sans-serif",
    "font-size": 12,
  };
  return `${element("svg", attributes, `\n${parts.join("\n")}\n`)}\n`;
}
