// Timing and reporting for the benchmarks. It runs in a browser too.

/**
 * Runs the contestants in turn, round after round, so that all meet the same noise, and gives each
 * one's rounds in ms. `run` takes what `prepare` made; `check` takes what `run` returned.
 */
export function race(contestants, rounds, now = () => performance.now()) {
  const times = contestants.map(() => []);
  for (let round = 0; round < rounds; round++) {
    contestants.forEach(({ prepare, run, check }, index) => {
      const prepared = prepare?.();
      const start = now();
      const result = run(prepared);
      times[index].push(now() - start);
      check?.(result);
    });
  }
  return times;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function expect(condition, message) {
  if (!condition) throw new Error(`wrong answer: ${message}`);
}

export function verdict(target, met) {
  return `${target}: ${met ? "met" : "MISSED"}`;
}

/** Prints rows under a title, as a Markdown table. The first row is its head. */
export function printTable(title, rows) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => `${row[i]}`.length)));
  const line = (row) => `| ${row.map((cell, i) => `${cell}`.padEnd(widths[i])).join(" | ")} |`;
  const rule = line(widths.map((width) => "-".repeat(width)));
  console.log(["", title, "", line(rows[0]), rule, ...rows.slice(1).map(line)].join("\n"));
}

/** The median over the rounds, so that a change in the machine's speed between them cancels. */
export function medianRatio(times, otherTimes) {
  return median(times.map((time, round) => time / otherTimes[round]));
}

/** A table row for two contestants' rounds, and for how many times faster the second is. */
export function ratioRow(work, [peer, own], target) {
  const ratio = medianRatio(peer, own);
  const outcome = target ? verdict(target, ratio >= target) : "";
  return [work, median(peer).toFixed(1), median(own).toFixed(1), ratio.toFixed(2), outcome];
}
