// Times each of the author's commands in a world of 300 rooms and in one of 3,000.
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, here, importSource, race, report } from './measure.js';

// The program finds its built-in files through the name of the package.
mkdirSync(join(folder, 'node_modules'), { recursive: true });
if (!existsSync(join(folder, 'node_modules/mice-tui'))) {
  symlinkSync(here('../..'), join(folder, 'node_modules/mice-tui'), 'junction');
}

const source = await importSource(
  'features/adventure/io/game',
  'features/adventure/io/worlds',
  'features/adventure/model/author/commands',
);

/**
 * A corridor that is as hard to edit as its size allows. Every room has an exit to the Hub, which
 * holds many items. Every lock names the Lamp, and every flag depends on the one before it.
 */
function filesOf(size) {
  const rooms = Array.from({ length: size }, (_, index) => index + 3);
  const east = (room) => (room === rooms.at(-1) ? 0 : room + 1);
  return {
    Map: [
      '1~Porch~False~0,0,2,0~A porch.',
      '2~Hub~False~1,0,3,0~A hub.',
      ...rooms.map((room) => `${room}~Room ${room}~False~${room - 1},2,${east(room)},0~A room.`),
    ],
    Items: ['Lamp~Brass.~1', 'Cup~Tin.~1', ...rooms.map((room) => `Key ${room}~A key.~2`)],
    Puzzles: rooms.map((room) => `Puzzle ${room}~Why?~Because~3`),
    Story: [
      'on~rub [Cup]~~set flag 2~It shines.',
      ...rooms.flatMap((room) => [
        `place~Puzzle ${room}~Room ${room}`,
        `lock~Room ${room}~north~has Lamp & has Key ${room} & not in Hub~It is locked.`,
        `on~chant ${room}~flag ${room - 1}~set flag ${room}~It echoes.`,
      ]),
    ],
  };
}

function openWorld(size) {
  const place = join(folder, `author-${size}`);
  mkdirSync(place);
  for (const [name, lines] of Object.entries(filesOf(size)))
    writeFileSync(join(place, `Starting${name}.txt`), `${lines.join('\n')}\n`);
  const host = { printAfterExit() {}, whenIdle() {}, lendTerminal() {} };
  const world = { ...source.loadWorld({ place }), path: place };
  const store = source.adventureGame.open(world, host, { seed: '1', watch: true });
  /** Types the lines, and insists that the reply matches. */
  function type(lines, reply) {
    for (const text of lines) {
      const isAsking = store.snapshot().state.mode.name === 'asking';
      store.dispatch({ type: isAsking ? 'answer' : 'line', text });
    }
    const said = store.snapshot().messages.map(({ text }) => text);
    if (!said.some((text) => reply.test(text))) throw new Error(`${lines[0]} failed: ${said[0]}`);
  }
  return { type, close: () => store.close(false) };
}

const yes = 'Yes, delete them too';
const condition = ['has Lamp', 'That is all'];
const edits = [
  [/^Dug/, '/dig west Yard'],
  [/^Renamed/, '/name Lamp: Torch'],
  [/^Renamed/, '/name Hub: Hall'],
  [/^Described/, '/describe Lamp: Dented.'],
  [/^Added/, '/item Hub'],
  [/^Added/, '/scenery Gate'],
  [/^Added/, '/puzzle Sum', 'What is 2 + 2?', '4', '3', 'Count.'],
  [/^Linked/, '/link up Room 9'],
  [/^Removed/, '/unlink east'],
  [/^Added/, '/lock east', ...condition, 'Shut.'],
  [/^Added/, '/hide Cup', ...condition],
  [/^Added/, '/use Lamp', 'It glows.'],
  [/^Added/, '/end', ...condition, 'You win.'],
  [/^Added/, '/lose', ...condition, 'You lose.'],
  [/^Added/, '/title Large'],
  [/^Added/, '/intro Welcome.'],
  [/^Added/, '/on rub Cup', ...condition, 'gain Lamp', 'That is all', 'It hums.'],
  [/^Added/, '/add describe Hub', ...condition, 'It is lit.'],
  [/^Changed/, '/rules', '2', 'Text: Tin.', 'Dented.'],
  [/^Deleted/, '/rules all', 'On "rub [Cup]", set flag 2, say "It shines."', 'Delete it', yes],
  [/^Deleted/, '/delete Lamp', yes],
  [/^Deleted/, '/delete Cup', yes],
  [/^Deleted/, '/delete Hub', yes],
];
const untimed = Object.keys(source.authorCommands)
  .filter((name) => !['/undo', '/redo', '/edit', '/publish'].includes(name))
  .filter((name) => !edits.some(([, line]) => line.startsWith(name)));
if (untimed.length > 0) throw new Error(`No benchmark covers ${untimed}`);

const worlds = { small: openWorld(300), large: openWorld(3000) };

async function compare(name, task) {
  const times = await race({ small: () => task(worlds.small), large: () => task(worlds.large) }, 3);
  report(`${name}, 3,000 rooms against 300`, times.large / times.small, '×', { atMost: 15 });
}

for (const [reply, ...lines] of edits) {
  await compare(lines[0], ({ type }) => {
    type(lines, reply);
    return () => type(['/undo'], /^Undone/);
  });
}
await compare('/redo and /undo', ({ type }) => type(['/redo', '/undo'], /^Undone/));
// The host above never starts the editor, so this times finding the line to open.
process.env.VISUAL = 'editor';
await compare('/edit', async ({ type }) => {
  type(['/edit'], /./);
  await new Promise(queueMicrotask);
  type([], /^No file has changed/);
});
for (const world of Object.values(worlds)) await world.close();
