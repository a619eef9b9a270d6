import { type Row, span, type Tone } from '@/core/text/span';
import type { EndSummary } from '@/text-game/model/end-summary';
import { type Ingredient, ingredients } from './house';
import { describeDrink, type Quest } from './quest';

/** Each ingredient has its own shade, so that the layers differ even without colour. */
const layers: Record<Ingredient, [shade: string, tone: Tone | undefined]> = {
  Coffee: ['▓', 'warn'],
  Cream: ['▒', undefined],
  Sugar: ['░', 'info'],
};

/** The cup, with a layer for each ingredient found. It steams once it is full. */
export function drawCup({ inventory }: Pick<Quest, 'inventory'>): Row[] {
  const handles = ['├─╮', '│ │', '├─╯'];
  const isFull = inventory.length === ingredients.length;
  return [
    [span(isFull ? '   ( ( (     ' : '             ', 'dim')],
    [span('╭─────────╮  ', 'dim')],
    ...handles.map((handle, row): Row => {
      const ingredient = inventory[handles.length - 1 - row];
      const [shade, tone] = ingredient ? layers[ingredient] : [' ', undefined];
      return [span('│', 'dim'), span(shade.repeat(9), tone), span(handle, 'dim')];
    }),
    [span('╰─────────╯  ', 'dim')],
  ];
}

/** What the end card shows, or undefined while the game is still running. */
export function questSummary(quest: Quest): EndSummary | undefined {
  const { outcome, moves, furthest, house, inventory } = quest;
  return (
    outcome && {
      heading: outcome === 'won' ? 'You win!' : 'You lose!',
      isLoss: outcome === 'lost',
      text: [describeDrink(quest)],
      moves,
      found: [
        { what: 'rooms', count: furthest + 1, total: house.length },
        { what: 'ingredients', count: inventory.length, total: ingredients.length },
      ],
    }
  );
}
