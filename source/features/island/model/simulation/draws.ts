// One random 32-bit number (a draw) decides the moves of three rounds. This defines what a seed
// produces, so it must never change.
//
// The top six bits are the mouse's three choices. The other 26 bits are read as a fraction, whose
// first three digits in base 12 are the cat's choices. The bias is under 1 part in 500,000.

export const roundsPerDraw = 3;

/** `turn` is 0, 1 or 2: which of the draw's three rounds this is. */
export const mouseChoice = (draw: number, turn: number): number => (draw >>> (30 - 2 * turn)) & 3;

/** Multiplies the 26-bit fraction by 12. The whole part, in the top six bits, is its next digit. */
export const nextDigit = (digits: number): number => Math.imul(digits & 0x3ffffff, 12);

export const catChoice = (digits: number): number => digits >>> 26;
