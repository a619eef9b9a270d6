import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createWorld } from '@/features/adventure/io/author/new-world';
import { slotsOf } from '@/features/adventure/model/author/drafts';
import { storyRecords } from '@/features/adventure/model/story/story-records';
import { authoring, bytesIn, copyOf, inWorld, items, map, story } from '../../support/authoring';
import { cli } from '../../support/cli';
import { fixture, sample, scratch, textOf } from '../../support/files';

const done = 'That is all';
const lighthouse = sample('adventure/spare-lens');

function inEmptyFolder() {
  const folder = join(scratch(), 'world');
  createWorld(folder);
  return authoring(folder);
}

const play = (folder: string, ...lines: string[]) =>
  cli(['adventure', folder], { input: ['1', ...lines, ''].join('\n') }).stdout;

test('the lighthouse is built from an empty folder, and gives its results', () => {
  const { type, text, folder } = inEmptyFolder();
  type('/title The Spare Lens', '/name Porch', '/item Lantern: It is full of oil.');
  type('/describe A bracket is fixed beside the door. The store is north, and the lamp room east.');
  type('/scenery Bracket: A light here would shine into the store.');
  type('/on hang Lantern on Bracket', 'has Lantern', done, 'leave Lantern', 'set a new flag…');
  type('lit', done, 'It lights itself, and shines north.');
  type('/on take the Lantern', 'lit', done, 'clear lit', 'gain Lantern', done);
  type('It goes out as you lift it down.');
  type('/dig n Store', '/describe Shelves of glass.', '/item Lens: Thick and clear.');
  type('/add dark', 'not lit', done, 'It is pitch dark. The door is south.');
  type('/on *', 'in Store', 'not lit', 'not a new flag…', 'warned', done, 'set warned', done);
  type('Something wobbles. Better not grope about.');
  type('/on *', 'in Store', 'not lit', done, 'set a new flag…', 'smashed', done);
  type('There is a crash.', '/lose', 'smashed', done, 'That was the only lens.');
  type('s', '/dig e Lamp Room', '/describe The great lamp has no lens.');
  type('/end', 'has Lens', 'in Lamp Room', done, 'The beam sweeps the bay.');

  for (const name of [map, items, story]) expect(text(name)).toBe(textOf(join(lighthouse, name)));
  expect(
    play(folder, 'take lantern', 'hang lantern on bracket', 'n', 'take lens', 's', 'e'),
  ).toMatch(/The beam sweeps the bay/);
  const inTheDark = play(folder, 'n', 'take lens', 'take lens');
  expect(inTheDark).toMatch(/pitch dark.*Something wobbles.*a crash.*the only lens/s);
  expect(inTheDark.slice(inTheDark.indexOf('pitch dark'))).not.toContain('Lens');
});

test('every recipe of the guide can be added to its cottage with commands, and played', () => {
  const { type, question, folder } = inEmptyFolder();
  const guide = textOf(fixture('../docs/writing.md'));
  for (const [, steps] of guide.matchAll(/```(?:walk|recipe)\n(.*?)```/gs)) {
    for (const line of steps.trimEnd().split('\n')) {
      const [, indent, mark, typed] = /^( *)(› )?(.*)/.exec(line)!;
      expect([line, question() !== undefined]).toEqual([line, indent !== '']);
      if (mark) expect(question()!.choices).toContain(typed);
      type(typed);
    }
  }
  expect(cli(['check', folder]).stdout).toMatch(/can be finished\n$/);
  const toCellar = ['talk to Mrs Ash', 'e', 'Rosebank', 'take key. w. n. d. drop key', 'undo'];
  const toGarden = ['u. open drawer. x drawer. take matches. s', 'give matches to woman. talk'];
  expect(play(folder, ...toCellar, ...toGarden)).toMatch(
    /got a light.*too dark.*covered in jam.*You find: Matches.*hangs open.*Get that stove going/s,
  );
});

test.each(Object.keys(storyRecords))('a "%s" record can be added, found and deleted', (kind) => {
  expect(slotsOf(kind)).toHaveLength(storyRecords[kind].layout.split('~').length - 1);
  const { type, text, question } = inWorld({
    [items]: 'Cup~Tin.~1\n',
    'StartingPuzzles.txt': 'Riddle~Why?~So~3\n',
  });
  type(`/add ${kind}`);
  for (let asked; (asked = question());) {
    expect(asked.error).toBeUndefined();
    type(asked.choices ? '1' : 'wave');
  }
  expect(text(story)).toMatch(new RegExp(`^${kind}~.*\n$`));
  expect(type('/rules all', '3', 'Delete it')).toContain('Deleted');
  expect(text(story)).toBe('');
});

test('/rules lists the records of this room and its things, and leads to the others', () => {
  const { type, question } = authoring(copyOf(lighthouse));
  type('/rules');
  expect(question()!.choices!.map((label) => label.slice(0, 16))).toEqual([
    'The item Lantern',
    'Porch has the sc',
    'On "hang [Lanter',
    'On "take [Lanter',
    'Add something…',
    'Show all rules, ',
  ]);
  type('6');
  expect(question()!.choices!.join('\n')).toMatch(/title is.*On "\*".*is lost if.*is won if/s);
});

test('revising changes one field, even an empty one, of the record that was chosen', () => {
  const long = 'A long reply that differs from the other only at its very end';
  const rules = (condition: string) =>
    `on~sing~~~${long} 1.\r\n# mine\r\non ~ sing ~${condition}~~ ${long} 2.\r\n`;
  const { type, text } = inWorld({ [story]: rules('') });
  type('/rules all', '2', 'Condition: none', 'in Loft', done);
  expect(text(story)).toBe(rules('in Loft'));
  type('/rules all', '2', 'Condition: in Loft', 'Nothing');
  expect(text(story)).toBe(rules(''));
  type('/rules all', '2', 'Try it before the others of its kind');
  expect(text(story)).toBe(`on ~ sing ~~~ ${long} 2.\r\non~sing~~~${long} 1.\r\n# mine\r\n`);
});

test('an item can be moved and renamed from its record', () => {
  const { type, text } = inWorld({ [items]: 'Cup~Tin.~1\n', [story]: 'carry~Cup\n' });
  type('/rules', '1', 'Name: Cup', 'Mug', '/rules', '1', 'Room: 1', 'Loft');
  expect([text(items), text(story)]).toEqual(['Mug~Tin.~2\n', 'carry~Mug\n']);
});

test('a record that the reader refuses is corrected without losing the other answers', () => {
  const { type, text, question, folder } = inWorld({});
  const before = bytesIn(folder);
  type('/on undo', 'in Loft', done, 'Nothing', 'La la.');
  expect(question()!.error).toMatch(/one of the game's own commands/);
  expect(bytesIn(folder)).toEqual(before);
  type('Phrases: undo', 'sing');
  expect(text(story)).toBe('on~sing~in Loft~~La la.\n');
});

test('/use on scenery adds a rule, and new rules go above a catch-all', () => {
  const [bell, any] = ['scenery~Hall~Bell~Brass.\n', 'on~*~~~No.\n'];
  const { type, text } = inWorld({ [items]: 'Cup~Tin.~1\n', [story]: bell + any });
  type('/use Bell', 'Nothing', 'Nothing', 'Dong.', '/use Cup', 'Ah.');
  expect(text(story)).toBe(`${bell}on~use [Bell]~~~Dong.\nuse~Cup~Hall~Ah.\n${any}`);
  expect(type('use bell')).toBe('use bell\nDong.');
});

test('an ending or a darkness goes above a more general one, which would always come first', () => {
  const [dark, lose] = ['dark~Hall~~Black.\n', 'lose~has Cup~Cursed.\n'];
  const { type, text } = inWorld({ [items]: 'Cup~Tin.~1\n', [story]: dark + lose });
  type('/end', 'has Cup', 'in Loft', done, 'Blessed.', '/add dark', 'has Cup', done, 'A glint.');
  type('/end', 'in Loft', done, 'Home.');
  expect(text(story)).toBe(
    `dark~Hall~has Cup~A glint.\n${dark}end~has Cup & in Loft~Blessed.\n${lose}end~in Loft~Home.\n`,
  );
});

test('a use record and an on record for the same item are ordered from specific to general', () => {
  const general = 'on~use [Cup]~~~Not here.\n';
  const { type, text } = inWorld({ [items]: 'Cup~Tin.~1\nJug~Clay.~1\n', [story]: general });
  type('/use Cup', 'Ah.');
  type('/on use Cup', 'has Cup', 'has Jug', 'in Hall', done, 'Nothing', 'You pour.');
  expect(text(story)).toBe(
    `on~use [Cup]~has Cup & has Jug & in Hall~~You pour.\nuse~Cup~Hall~Ah.\n${general}`,
  );
});

test('a general record is recognised however it spells its command and its room', () => {
  const general = 'on~pickup [Cup]~in 1~~It is hot.\n';
  const { type, text } = inWorld({ [items]: 'Cup~Tin.~1\nJug~Clay.~1\n', [story]: general });
  type('/on take Cup', 'has Jug', 'in Hall', done, 'Nothing', 'You manage.');
  expect(text(story)).toBe(`on~take [Cup]~has Jug & in Hall~~You manage.\n${general}`);
});

test.each([
  ['lose~has Cup~Cursed.\n', 'end~in Loft~Home.\n'],
  ['use~Cup~Hall~Ah.\n', 'on~use [Cup]~~~Oh.\n'],
  ['on~*~~~No.\n', 'use~Cup~Hall~Ah.\n'],
])('a record of another kind can be moved above %s', (first, second) => {
  const { type, text } = inWorld({ [items]: 'Cup~Tin.~1\n', [story]: first + second });
  type('/rules all', '3', 'Try it before the others of its kind');
  expect(text(story)).toBe(second + first);
});

test('/add exit offers only the directions that an exit record can have', () => {
  const { type, question } = inWorld({});
  type('/add exit');
  expect(question()!.choices!.join(' ')).toBe('northeast northwest southeast southwest up down');
});

test('a phrase that is revised from another room still names its scenery', () => {
  const rules = (verb: string) => `scenery~Loft~Bell~Brass.\non~${verb} [Bell]~~~Dong.\n`;
  const { type, text } = inWorld({ [story]: rules('ring') });
  type('/rules all', '2', 'Phrases: ring [Bell]', 'strike Bell');
  expect(text(story)).toBe(rules('strike'));
});

test.each([
  ['light Light', 'light [Light]'],
  ['oil the key ring | turn key', 'oil [key ring] | turn [key]'],
  ['ring (bell) | find keyhole', 'ring [(bell)] | find keyhole'],
  ['ask [(Bell)] about key', 'ask [(Bell)] about key'],
])('the phrase %s is written as %s', (typed, written) => {
  const { type, text } = inWorld({ [items]: 'Light~a~1\nKey~a~2\nKey Ring~a~1\n(Bell)~a~1\n' });
  type(`/on ${typed}`, 'Nothing', 'Nothing', 'Done.');
  expect(text(story)).toBe(`on~${written}~~~Done.\n`);
});

test('renaming and deleting handle dark, on~* and leave', () => {
  const { type, text } = authoring(copyOf(lighthouse));
  const before = text(story);
  type('/name Lantern: Torch', '/name Store: Shed');
  expect(text(story)).toBe(before.replaceAll('Lantern', 'Torch').replaceAll('Store', 'Shed'));
  const kinds = () => text(story).match(/^\w+/gm)!.join(' ');
  type('/delete Shed', 'Yes, delete them too');
  expect(kinds()).toBe('title scenery on on');
  // Without the bracket, nothing sets the flag that the darkness and the catch-alls test.
  type('/undo', '/delete Bracket', 'Yes, delete them too');
  expect(kinds()).toBe('title end');

  const other = inWorld({
    [items]: 'Cup~Tin.~1\n',
    [story]: 'scenery~Loft~Cup~Painted.\non~*~~leave Cup~Clang.\n',
  });
  other.type('/delete Cup', 'Yes, delete it too');
  expect(other.text(story)).toBe('scenery~Loft~Cup~Painted.\n');
});

test('a second title or intro replaces the first, and offers it for editing', () => {
  const { type, text, question } = inWorld({ [story]: 'intro~One.\ntitle~Old\nintro~Two.\n' });
  type('/title New', '/intro');
  expect(question()!.defaultValue).toBe('One.@Two.');
  type('Three.');
  expect(text(story)).toBe('intro~Three.\ntitle~New\n');
});

test('a world is built and published in plain mode, where a menu takes a number', () => {
  const lines = ['/item Cup', '/end', '99', '1', '1', 'Cheers.', '/title', '', '/publish'];
  const { stdout, folder } = cli(['adventure', 'den', '--watch'], { input: lines.join('\n') });
  expect(stdout).toMatch(/won if …\n.*\n1\. has Cup.*Type a number.*Nothing was changed/s);
  expect(textOf(join(folder, 'den', story))).toBe('end~has Cup~Cheers.\n');
  expect(stdout).toMatch(/Wrote .*den\.html/);
  expect(textOf(join(folder, 'den.html'))).toContain('<title>');
});
