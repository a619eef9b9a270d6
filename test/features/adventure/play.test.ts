import { describe, expect, test } from 'vitest';
import { completions } from '@/features/adventure/model/language/completions';
import { mainMenu } from '@/features/adventure/model/session/menus';
import { atMenu, coast, playing, quiet, tangled, worldFrom } from '../../support/worlds';

describe('the main menu', () => {
  test('has exactly four options, and takes nothing else', () => {
    expect(mainMenu.map(({ label }) => label)).toEqual([
      'New Game',
      'Continue a Saved Game',
      'Save Current Game',
      'Quit the Game',
    ]);
    expect(atMenu(coast()).type('5')).toBe('Choose 1, 2, 3 or 4.');
  });

  test('1 starts in the lowest-numbered room with every visited flag false', () => {
    const player = playing(worldFrom('9~Far~True~4,0,0,0~b\n4~Near~True~0,0,9,0~a'));
    expect([player.room, player.game.roomsSeen]).toEqual(['Near', 1]);
    expect(player.type('e')).not.toMatch(/before/);
  });

  test('2 asks for the saves, and lists the game in progress first', () => {
    const player = playing(quiet(coast()));
    player.type('e', 'mm', '2');
    expect(player.effects).toEqual([{ type: 'list' }]);
    player.act({ type: 'listed', saves: [] });
    expect(player.type('1')).toMatch(/^The Forest/);
  });

  test('3 offers a name, and asks before replacing a save', () => {
    const player = playing(quiet(coast()));
    player.type('mm', '3', '');
    expect(player.effects).toMatchObject([
      { type: 'save', saveName: 'Coastal Town', replace: false },
    ]);
    player.act({ type: 'nameTaken', saveName: 'Coastal Town' });
    player.type('y');
    expect(player.effects).toMatchObject([{ type: 'save', replace: true }]);
    expect(atMenu(coast()).type('3')).toMatch(/no game to save/);
  });

  test.each(['../x', 'a/b', 'a\\b', '..', '.hidden', 'C:x', 'NUL', 'x'.repeat(61)])(
    '3 refuses the name %s',
    (name) => {
      const player = playing(quiet(coast()));
      expect(player.type('mm', '3', name)).toMatch(/name/);
      expect(player.effects).toEqual([]);
    },
  );

  test('4 quits, and r or an empty line resumes', () => {
    const player = playing(quiet(coast()));
    for (const key of ['r', '']) expect(player.type('MM', key)).toMatch(/^Coastal Town/);
    player.type('mm', '4');
    expect(player.effects).toEqual([{ type: 'quit' }]);
  });
});

describe('the built-in world', () => {
  test('is the nine rooms in their 3×3 layout, with their five items', () => {
    const { rooms, items, puzzles } = coast();
    expect(rooms.map(({ name }) => name).join()).toBe(
      'Coastal Town,The Forest,Rocky Cliffs,Sewers,Mines,Mountain Summit,Swamp Lands,Misty Forest,Shipwreck Beach',
    );
    rooms.forEach(({ exits }, at) => {
      const to = (isOpen: boolean, step: number) => (isOpen ? at + step : undefined);
      expect(exits).toEqual({
        west: to(at % 3 > 0, -1),
        north: to(at > 2, -3),
        east: to(at % 3 < 2, 1),
        south: to(at < 6, 3),
      });
    });
    expect(items.map(({ name, room }) => `${name} ${room + 1}`)).toEqual([
      'Flowers 1',
      'Cheeseburger 4',
      'Sword 5',
      'Mush 7',
      'Hat 9',
    ]);
    expect(puzzles).toHaveLength(6);
  });

  test('has no winning or losing: with all rooms seen, play goes on', () => {
    const player = playing(quiet(coast()));
    player.type(...'eeswwsee');
    expect([player.game.roomsSeen, player.type('n').split('\n')[0]]).toEqual([
      9,
      'Mountain Summit',
    ]);
  });
});

describe('the commands', () => {
  test('n, s, e and w move where there is an exit, in any letter case', () => {
    const player = playing(quiet(coast()));
    const rooms = ['E', 's', 'W', 'NORTH', 'go east'].map(
      (line) => player.type(line).split('\n')[0],
    );
    expect(rooms).toEqual(['The Forest', 'Mines', 'Sewers', 'Coastal Town', 'The Forest']);
    expect([player.type('n'), player.room]).toEqual([
      'There is no exit to the north.',
      'The Forest',
    ]);
  });

  test('entering shows the name, every description and the exits, and says if it is a return', () => {
    const player = playing(
      worldFrom(
        '1~Porch~False~0,0,2,0~A mat.\n2~Hall~False~1,0,0,3~Coats.@A clock.\n3~Den~False~0,2,0,0~Dust.',
      ),
    );
    expect(player.type('e')).toBe('Hall\nCoats.\nA clock.\nExits: west, south.');
    expect(player.type('w')).toBe('Porch\nYou have been here before.\nA mat.\nExits: east.');
  });

  test('explore, pickup, inventory, inspect and drop move and show items', () => {
    const player = playing(quiet(tangled()));
    expect(player.type('EXPLORE')).toBe('You find: Iron Key, Iron Key Ring.');
    expect(player.type('inspect iron key')).toMatch(/not carrying/);
    expect(player.type('Pickup  IRON key', 'Inventory')).toBe('You carry: Iron Key.');
    expect(player.type('explore')).toBe('You find: Iron Key Ring.');
    expect(player.type('Inspect iron key')).toBe('Cold, and heavier than it looks.');
    expect(player.type('e', 'Drop iron key', 'explore')).toBe('You find: constructor, Iron Key.');
    expect(player.type('i')).toBe('You carry nothing.');
    expect(player.type('take constructor', 'x constructor')).toBe('A small brass set square.');
  });

  test.each([
    ['exploration', /not a command/],
    ['qwerty', /Type help/],
    ['__proto__', /not a command/],
    ['pickup', /Name the item/],
    ['n twice', /nothing after it/],
    ['go constructor', /not been to/],
  ])('"%s" gets a plain reply and changes nothing', (line, reply) => {
    const player = playing(quiet(coast()));
    const before = player.game;
    expect(player.type(line)).toMatch(reply);
    expect([player.game === before, player.effects]).toEqual([true, []]);
  });

  test('hints, completion and the map give away nothing unseen', () => {
    const player = playing(quiet(coast()));
    const offered = () =>
      [
        player.type('take flwrs'),
        player.type('go the frst'),
        player.type('map'),
        ...['take ', 'go '].flatMap((line) => completions(player.game, line)),
      ].join();
    expect(offered()).not.toMatch(/Flowers|Forest/);
    player.type('explore', 'e', 'w');
    expect(offered()).toMatch(
      /mean "Flowers".*mean "The Forest".*east to The Forest.*take Flowers.*go The Forest/s,
    );
  });

  test('completion finishes a command, or any word of a name', () => {
    const player = playing(quiet(tangled()));
    player.type('explore');
    expect(completions(player.game, 'IN')).toEqual(['inspect ', 'inventory']);
    expect(completions(player.game, 'take ri')).toEqual(['take Iron Key Ring']);
  });

  test('go takes the shortest known way, as one step of undo', () => {
    const player = playing(quiet(coast()));
    expect(player.type(...'eesw', 'go coastal town')).toMatch(
      /^You pass through The Forest\.\nCoastal Town/,
    );
    expect(player.type('undo')).toBe('Undone. You are in Mines.');
    expect(playing(quiet(tangled())).type(...'nee', 'go chapel')).toMatch(/no way there/);
  });
});
