// Tests `dark`, the catch-all `on~*` and the effect `leave`, from the story file to the proof.
import { describe, expect, test } from 'vitest';
import { loadWorld } from '@/features/adventure/io/worlds';
import { hasLost, hasWon, namesOf, placeOf } from '@/features/adventure/model/game';
import { completions } from '@/features/adventure/model/language/completions';
import { peekSave } from '@/features/adventure/model/saves/save-header';
import { readSave } from '@/features/adventure/model/saves/read-save';
import { writeSave } from '@/features/adventure/model/saves/write-save';
import { runToEnd } from '@/features/adventure/model/search/budget';
import { findHint } from '@/features/adventure/model/search/hint';
import { proveWorld } from '@/features/adventure/model/search/prove';
import { walkthrough } from '@/features/adventure/model/search/walkthrough';
import { reduceGame } from '@/features/adventure/model/play/play';
import { readStory } from '@/features/adventure/model/story/read-story';
import { itemLists } from '@/features/adventure/ui/item-lists';
import { frozen, sample, sourceOf, textOf, told, valueOf } from '../../support/files';
import { playing, worldFrom } from '../../support/worlds';

const row = '1~A~False~0,0,2,0~Marble walls.\n2~B~False~1,0,3,0~b\n3~C~False~2,0,0,0~c';
const worldWith = (story: string, items = 'Lamp~l~1\nGem~g~1') => worldFrom(row, items, '', story);
const withStory = (story: string, items?: string) => playing(worldWith(story, items));
const itemsLyingIn = ({ game }, room: number) => namesOf(placeOf(game, room).items);
const spareLens = () => valueOf(loadWorld({ place: sample('adventure/spare-lens') }));

describe('The Spare Lens', () => {
  test('is won by its walkthrough, which never gropes in the dark', () => {
    const lines = ['pickup Lantern', 'hang Lantern on Bracket', 'n', 'pickup Lens', 's', 'e'];
    expect(runToEnd(proveWorld(spareLens()))).toEqual({ finishable: true, remarks: [] });
    expect(walkthrough(spareLens(), '1')).toEqual(lines);
    const player = playing(spareLens());
    player.type(...lines);
    expect(hasWon(player.game)).toBe(true);
  });

  test('warns once in the dark, and is lost by a second action', () => {
    const player = playing(spareLens());
    expect(player.type('n')).toBe('Store\nIt is pitch dark. The door is south.\nExits: south.');
    expect(player.type('take lens. take lens')).toMatch(/^Something wobbles.*left undone/s);
    expect(player.type('explore')).toMatch(/^There is a crash/);
    expect(hasLost(player.game)).toBe(true);
  });

  test('opens whole from a save of version 4, and is written as it was', () => {
    const text = textOf(frozen('save-version-4.txt'));
    const game = valueOf(readSave(sourceOf(text)));
    const after = (...lines: string[]) =>
      lines.reduce((state, line) => reduceGame(state, { type: 'line', text: line }).state, game);
    expect(writeSave(game)).toBe(text);
    expect(peekSave(text)?.title).toBe('The Spare Lens');
    expect(game.story).toEqual(spareLens().story);
    expect(hasWon(after('n', 'pickup Lens', 's', 'e'))).toBe(true);
    // The player has had the warning already.
    expect(hasLost(after('pickup Lantern', 'n', 'pickup Lens'))).toBe(true);
  });
});

describe('a dark room', () => {
  const story = [
    'carry~Lamp',
    'dark~A~not lit~Black.@Very black.',
    'on~light [Lamp]~~set lit~Click.',
    'on~douse [Lamp]~~clear lit~Clack.',
  ].join('\n');
  const furnished = `${story}\nscenery~A~Statue~s\non~rub [Statue] | rub [Gem]~~set lit~Rubbed.`;

  test.each([
    'look',
    'explore',
    'map',
    'take gem',
    'take gemm',
    'take statue',
    'take all',
    'take all except gem',
    'x gem',
    'x statue',
    'x marble',
    'touch marble',
    'rub gem',
    'rub statue',
    'use gem',
    'use lamp on statue',
    'drop gem',
    'look under statue',
    'frob statue',
    'where is gem',
  ])('answers %j as an empty one would, even after it has been seen lit', (line) => {
    const bare = '1~A~False~0,0,2,0~Nothing.\n2~B~False~1,0,0,0~b\n3~C~False~0,0,0,0~c';
    const elsewhere = furnished.replace('scenery~A', 'scenery~C');
    const [full, empty] = [
      withStory(furnished),
      playing(worldFrom(bare, 'Lamp~l~1\nGem~g~3', '', elsewhere)),
    ];
    // Asking after a thing that was seen before gives nothing away, so that is tried unseen.
    if (!line.startsWith('where'))
      for (const player of [full, empty]) player.type('light lamp', 'explore', 'douse lamp');
    expect(full.type(line)).toBe(empty.type(line));
    expect(namesOf(full.game.inventory)).toEqual(['Lamp']);
  });

  test('shows nothing in the pane, by completion or on the map, until it is lit', () => {
    const player = withStory(furnished);
    const shown = () => [
      itemLists(player.game, () => {})[1].count,
      completions(player.game, 'take g'),
      player.type('map').includes('Gem'),
    ];
    expect(player.type('light lamp')).toMatch(/^Click\.\nA\nMarble walls\./);
    player.type('explore');
    expect(shown()).toEqual([2, ['take Gem'], true]);
    expect(player.type('douse lamp')).toBe('Clack.\nA\nBlack.\nVery black.\nExits: east.');
    expect(shown()).toEqual([0, [], false]);
    expect(player.type('e', 'map')).not.toMatch(/Gem/);
  });

  test('leaves carried items and exits working', () => {
    const player = withStory(story);
    expect([player.type('x lamp'), player.type('drop lamp')]).toEqual(['l', 'You drop: Lamp.']);
    player.type('take lamp', 'e');
    expect([player.room, player.game.inventory]).toEqual(['B', []]);
  });

  test.each(['dark~A~has Lamp~Black.', 'on~*~has Lamp~~No.'])(
    'stops `take all` at the item that makes %j hold',
    (record) => {
      const player = withStory(`${record}\n${record.replace('Lamp', 'Gem')}`);
      player.type('take all');
      expect(namesOf(player.game.inventory)).toEqual(['Lamp']);
    },
  );
});

describe('a catch-all', () => {
  const story = [
    'carry~Lamp',
    'on~light [Lamp]~~set lit~Early.',
    'on~*~in A~~Caught.',
    'on~wave | save [Lamp]~~~Late.',
  ].join('\n');

  test.each([
    ...['take gem', 'take all', 'take unicorn', 'drop lamp', 'x lamp', 'use gem', 'explore'],
    ...['w', 'go west', 'up', 'wave', 'save lamp', 'wait', 'open door', 'look under gem'],
  ])('fires instead of %j', (line) => {
    expect(withStory(story).type(line)).toBe('Caught.');
  });

  test.each([
    ...['e', 'go east', 'go B', 'look', 'i', 'map', 'score', 'help', 'undo', 'hint', 'save x'],
    ...['take', 'frobnicate gem', '*'],
  ])('does not fire on %j', (line) => {
    expect(withStory(story).type(line)).not.toMatch(/Caught/);
  });

  test.each(['light lamp', 'use lamp'])('leaves %j to an earlier record', (line) => {
    expect(withStory(story).type(line)).toBe('Early.');
  });

  test('leaves `look` and an exit to later records', () => {
    const player = withStory(`${story}\non~look | east~~~Own.`);
    expect([player.type('look'), player.type('e')]).toEqual(['Own.', 'Own.']);
  });

  test('must be the only phrase of its record', () => {
    expect(told(readStory(sourceOf('on~wave | *~~~No.'), {})).join()).toMatch(/only phrase/);
  });
});

describe('leave', () => {
  test.each([
    ['carried', 'carry~Gem'],
    ['in another room', ''],
    ['hidden', 'hide~Gem~in C'],
    ['removed', 'on~listen~~remove Gem~Gone.'],
  ])('brings an item that is %s', (_, record) => {
    const player = withStory(`${record}\non~whistle~~leave Gem~Done.`);
    player.type('listen', 'e', 'whistle');
    expect([itemsLyingIn(player, 0), itemsLyingIn(player, 1)]).toEqual([['Lamp'], ['Gem']]);
    expect(player.type('take gem')).toBe('You pick up: Gem.');
  });

  test('uses the room that the player is in at that point of the effects', () => {
    const player = withStory('on~whistle~~go B & leave Gem & go C & leave Lamp~Done.');
    player.type('whistle');
    expect([itemsLyingIn(player, 1), itemsLyingIn(player, 2)]).toEqual([['Gem'], ['Lamp']]);
  });

  test('does not change the meaning of an older story', () => {
    const { story } = worldWith(
      'on~say *~leave early~gain Take & Leave It & set leave early & remove Leave Pass~Done.',
      'Take & Leave It~t~1\nTake~t~1\nIt~i~1\nLeave Pass~p~1',
    );
    expect(story.rules[0]).toMatchObject({
      phrases: [{ command: 'say *' }],
      condition: [{ kind: 'flag', subject: 'leave early' }],
      effects: [
        { kind: 'gain', subject: 'Take & Leave It' },
        { kind: 'set', subject: 'leave early' },
        { kind: 'remove', subject: 'Leave Pass' },
      ],
    });
  });
});

describe('the search', () => {
  const remarksOn = (story: string) =>
    runToEnd(proveWorld(worldWith(story))).remarks.map(({ message }) => message);

  test.each([
    ['', 'wait'],
    ['on~z~~~No.', expect.not.stringMatching(/^(wait|z)\b/)],
  ])('fires a catch-all that is needed to win, after %j', (record, command) => {
    const world = worldWith(`${record}\non~*~in B~set woken~Hm?\nend~woken~Won.`);
    const player = playing(world);
    expect(runToEnd(findHint(player.game))).toMatchObject({ room: 1, command });
    player.type(...(walkthrough(world, '1') as string[]));
    expect(hasWon(player.game)).toBe(true);
  });

  test('drops an item where it can be taken again, and not in the dark', () => {
    const story = 'carry~Lamp\ndark~A~~Black.\non~sing~not has Lamp~set sung~La.';
    const world = worldWith(`${story}\nend~sung & has Lamp~Won.`);
    expect(walkthrough(world, '1')).toEqual(['e', 'drop Lamp', 'sing', 'pickup Lamp']);
  });

  test.each([
    ['dark~A~~Black.', /"Gem" is always blocked by the darkness in "A"$/],
    ['dark~A~not has Lamp~Black.', /darkness in "A", and ending that needs "has Lamp"; .* circle$/],
    ['on~*~~~No.', /"Gem" is always blocked by an on~\* record$/],
    ['dark~C~~Black.\non~sing~not sung~leave Gem & set sung~La.', /stuck in "C".* e, e, sing$/],
    ['on~*~in B~remove Gem~Crash.', /stuck in "B".* e, wait$/],
  ])('explains what %j does to a game', (records, remark) => {
    expect(remarksOn(`${records}\nend~has Gem~Won.`)).toEqual([expect.stringMatching(remark)]);
  });
});
