// The islands of `test island`. Except on `thirds`, the number of simulations has only 2 and 5 as
// prime factors, so every percentage is an exact decimal. A program that crashes when it has to
// round (as Java's BigDecimal does by default) then fails only on `thirds`.
import { enlarged, squareField, trialIsland } from './trial-island';

/** `~` water, `.` land, `=` bridge, `o` hole, `*` cheese, `M` mouse, `C` cat. */
export const trialIslands = {
  alone: trialIsland('alone', 20_000, ['M']),
  northEast: trialIsland('north-east', 100_000, ['=~', 'M=']),
  northWest: trialIsland('north-west', 80_000, ['~=', '=M']),
  /** These two are `northEast` on a map smaller than the assignment's example, and on our largest. */
  small: enlarged(trialIsland('small', 1250, ['=~', 'M='], 0), 10, 6),
  large: enlarged(trialIsland('large', 1250, ['=~', 'M=']), 101, 63),
  thirds: trialIsland('thirds', 3001, ['=~', 'M=']),
  pair: trialIsland('pair', 10_000, ['=~', 'M.', '~=']),
  square: trialIsland('square', 10_000, squareField(3, 'M')),
  lopsided: trialIsland('lopsided', 20_000, ['~=~~', '.M..', '....', '...~', '~~=~']),
  holeAndCheese: trialIsland('furnished', 10_000, ['.o.', '.M*', '...']),
  field: trialIsland('field', 10_000, squareField(21, 'M')),
  fieldWithHole: trialIsland('field-hole', 10_000, squareField(21, 'M.o')),
  fieldWithCheese: trialIsland('field-cheese', 20_000, squareField(21, 'M.*')),
  /** Only about 1 mouse in 20,000 reaches the water here, so nearly all of them starve. */
  wide: trialIsland('wide', 400, squareField(61, 'M')),
  wideWithHole: trialIsland('wide-hole', 400, squareField(61, 'M.o')),
  // The gap is two tiles wide, so that a cat which kills at a distance is not blamed for swimming.
  strait: trialIsland('strait', 40_000, ['..~~C.', '.M~~..']),
  causeway: trialIsland('causeway', 40_000, ['..==C.', '.M~~..']),
  corridor: trialIsland('corridor', 40_000, ['.....', '..M.C....', '.....']),
  path: trialIsland('path', 20_000, ['M.C..']),
  hole: trialIsland('hole', 20_000, ['MoC..']),
  // The cat's five islands again, with the animals an odd number of steps apart.
  oddStrait: trialIsland('strait-odd', 40_000, ['..~~..', '.M~~C.']),
  oddCauseway: trialIsland('causeway-odd', 40_000, ['..==..', '.M~~C.']),
  oddCorridor: trialIsland('corridor-odd', 40_000, ['.....', '.M..C....', '.....']),
  oddPath: trialIsland('path-odd', 20_000, ['M..C.']),
  oddHole: trialIsland('hole-odd', 10_000, ['Mo.C']),
};
