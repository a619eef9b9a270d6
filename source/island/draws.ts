// How one 32-bit draw decides two rounds. This fixes what a seed produces, so it may never change.
//
// The top four bits are the mouse's two choices. The other 28 are a fraction whose first two digits
// in base 12 are the cat's; no pair of digits is off its due share by more than 1 part in 1,800,000.

export const firstMouseChoice = (draw: number): number => draw >>> 30;

export const secondMouseChoice = (draw: number): number => (draw >>> 28) & 3;

export const firstCatChoice = (draw: number): number => Math.imul(draw & 0xfffffff, 12) >>> 28;

export const secondCatChoice = (draw: number): number =>
  Math.imul(Math.imul(draw, 12) & 0xfffffff, 12) >>> 28;
