// The map with its floors, its legend and its footnotes.
import { type Floor, type Layout, layOut } from '@/text-game/model/automap/layout';
import type { PlacedRoom } from '@/text-game/model/automap/place';
import { floorName, mapLegend, marks, shownFloor } from '@/text-game/model/automap/view';
import type { Game } from '../model/game';
import { chartOfGame, describeProgress } from '../model/play/describe';
import { mapOfGame } from '../model/play/map-views';
import { button, byId, element, fill } from './dom';
import { drawRooms } from './draw-map';
import { currentGame } from './store';

/** Only rooms within this many rows and columns are drawn, which keeps a huge map quick. */
const reach = 8;

/** The page draws two of the terminal's marks as shapes, so its legend shows those instead. */
const shapes = new Map([
  [marks.here, '■'],
  [marks.unexplored, '●'],
]);

const map = byId('map');
let shown: { readonly game: Game; readonly layout: Layout } | undefined;

function centreOnPlayer(): void {
  const here = map.querySelector('[aria-current=true]')?.getBoundingClientRect();
  if (!here) return;
  const frame = map.getBoundingClientRect();
  map.scrollBy(
    here.x + here.width / 2 - (frame.x + frame.width / 2),
    here.y + here.height / 2 - (frame.y + frame.height / 2),
  );
}

function drawFloor(game: Game, layout: Layout, chosen?: Floor): void {
  const view = { ...mapOfGame(game, layout), floor: chosen };
  const floor = shownFloor(view);
  const focus = floor.rooms.find(({ id }) => id === game.here) ?? floor.rooms[0]!;
  const rooms = floor.rooms.filter(
    ({ x, y }) => Math.max(Math.abs(x - focus.x), Math.abs(y - focus.y)) <= reach,
  );
  const letters = new Map<PlacedRoom, string>();
  /** The footnotes are lettered a, b, c and so on, which are the digits from 10 in base 36. */
  function letterFor(room: PlacedRoom): string {
    if (!letters.has(room)) letters.set(room, (letters.size + 10).toString(36));
    return letters.get(room)!;
  }
  fill(map, [drawRooms(rooms, view, letterFor)]);

  const legend = mapLegend(view, 'you', rooms).map((part) =>
    element('span', part.tone as string, shapes.get(part) ?? part.text),
  );
  const footnotes = [...letters].flatMap(([{ name }, letter]) => [
    element('span', 'info', `  ${letter}`),
    ` to ${name}`,
  ]);
  fill(byId('legend'), [...legend, ...footnotes]);

  const floors = layout.floors.length > 1 ? layout.floors : [];
  const buttons = floors.map((each, index) => {
    const choice = button(String(index + 1), () => drawFloor(game, layout, each));
    choice.ariaLabel = floorName(layout, each)!;
    choice.ariaPressed = String(each === floor);
    return choice;
  });
  fill(byId('floors'), floors.length > 0 ? ['Floor', ...buttons] : []);
  centreOnPlayer();
}

new ResizeObserver(centreOnPlayer).observe(map);

export function drawMapPanel(): void {
  const game = currentGame();
  if (game === shown?.game) return;
  // Laying out is the slow part, and is needed only when a room has been found.
  const layout = game.found === shown?.game.found ? shown.layout : layOut(chartOfGame(game));
  shown = { game, layout };
  byId('progress').textContent = describeProgress(game);
  drawFloor(game, layout);
}
