// Options for filters that fill one stripe, or several.
export const STRIPE_BYTES = 4_194_176;
export const ONE_STRIPE = { capacity: 10_000 };
export const TWO_STRIPES = { bits: 8 * (STRIPE_BYTES + 500_000), hashes: 7 };
/** The last stripe is a short one, and its last byte is not full. */
export const THREE_STRIPES = { bits: 8 * (2 * STRIPE_BYTES + 1_000_001) - 3, hashes: 5 };
