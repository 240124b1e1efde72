// A stripe ends in a marker: the id of its filter, and a stamp of when the stripe was made.

export const ID_DIGITS = 16;
export const STAMP_DIGITS = 16;
export const MARKER_BYTES = ID_DIGITS + STAMP_DIGITS;

// In place of its first digit: the stripe is still being filled, or is about to be replaced.
export const DRAFT = "+";
export const OUTGOING = "-";

/** @type {(flag: string, marker: string) => string} */
export const flagged = (flag, marker) => flag + marker.slice(1);

/** @type {(record: { id: string, stamps: string[] }, index: number) => string} */
export const markerOf = ({ id, stamps }, index) => id + stamps[index];

/** @param {Buffer | string} marker */
export const stampOf = (marker) => `${marker}`.slice(ID_DIGITS);
