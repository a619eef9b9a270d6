// How one 32-bit draw decides three rounds. This fixes what a seed produces, and may never change.
//
// The top six bits are the mouse's three choices. The other 26 are a fraction, whose first three
// digits in base 12 are the cat's. No move of the cat is off its due share by 1 part in 500,000.

export const roundsPerDraw = 3;

/** `turn` is the round's place in its draw, from 0. */
export const mouseChoice = (draw: number, turn: number): number => (draw >>> (30 - 2 * turn)) & 3;

/** Drops what is above the fraction, and moves the fraction's next digit up into that place. */
export const nextDigit = (digits: number): number => Math.imul(digits & 0x3ffffff, 12);

export const catChoice = (digits: number): number => digits >>> 26;
