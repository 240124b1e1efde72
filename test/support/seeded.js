/**
 * A source of numbers from 0 to just below 1: a counter, through a mixer. The benchmarks' keys come
 * from it, and other keys can halve the speed of a peer, so a change means measuring again.
 */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}
