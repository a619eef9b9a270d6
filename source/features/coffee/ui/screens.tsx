import { Box } from 'ink';
import type { ReactElement } from 'react';
import { drawCup } from '../model/cup';
import { type House, ingredients } from '../model/house';
import { counted } from '@/core/text/numbers';
import { coffeeGame } from '../io/game';
import { viewOf } from '@/ui/navigation/view';
import { Line } from '@/ui/components/text/line';
import { fill } from '@/ui/components/pane';
import { Prose } from '@/ui/components/text/prose';
import { CoffeeScreen } from './coffee-screen';

function Cover(): ReactElement {
  return (
    <Box {...fill()} flexDirection="column" alignItems="center" justifyContent="center">
      {drawCup({ inventory: ingredients }).map((row, index) => (
        <Line key={index} row={row} />
      ))}
    </Box>
  );
}

/** Only the first room, so that it spoils nothing. */
function Preview({ value: house }: { readonly value: House }): ReactElement {
  return (
    <>
      <Prose bold>{`A house of ${counted(house.length, 'room')}\n`}</Prose>
      <Prose tone="dim">{`You start in the ${house[0]!.adjective} room.\n`}</Prose>
    </>
  );
}

export const view = viewOf(coffeeGame, { Screen: CoffeeScreen, Cover, Preview });
