import { Box } from 'ink';
import type { ReactElement } from 'react';
import { drawCup } from '../../../coffee/cup';
import { type House, ingredients } from '../../../coffee/house';
import { counted } from '../../../core/text/numbers';
import { coffeeGame } from '../../../host/games/coffee';
import { viewOf } from '../../app/view';
import { Line } from '../../components/line';
import { fill } from '../../components/pane';
import { Prose } from '../../components/prose';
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
