import { describe, expect, test } from 'vitest';
import { loadWorld } from '@/features/adventure/io/worlds';
import { taskToWin } from '@/features/adventure/model/search/task';
import { runToEnd, undecided, withinLimit } from '@/features/adventure/model/search/budget';
import { findDeadEnd } from '@/features/adventure/model/search/find-dead-end';
import { findEnding } from '@/features/adventure/model/search/find-ending';
import { findHint } from '@/features/adventure/model/search/hint';
import { compileModel } from '@/features/adventure/model/search/model';
import { placementsOf } from '@/features/adventure/model/search/placements';
import { describeProof, proveWorld } from '@/features/adventure/model/search/prove';
import { situationAtStart } from '@/features/adventure/model/search/situation';
import { walkthrough } from '@/features/adventure/model/search/walkthrough';
import type { World } from '@/features/adventure/model/world';
import { json } from '../../support/cli';
import { matching, sample, scratch, valueOf } from '../../support/files';
import { lockedWorldOf, mapOf } from '../../support/large-files';
import { lighthouse, playing, worldFrom } from '../../support/worlds';

const remarksOn = (world: World) => {
  const { finishable, remarks } = runToEnd(proveWorld(world));
  return [finishable, ...remarks.map(({ severity, message }) => `${severity} ${message}`)];
};

const modelFor = (world: World) => runToEnd(compileModel(situationAtStart(world)));

const row = '1~A~False~0,0,2,0~a\n2~B~False~1,0,3,0~b\n3~C~False~2,0,0,0~c';
const slide = '1~A~False~0,0,2,3~a\n2~B~False~1,0,0,0~b\n3~C~False~0,0,4,0~c\n4~D~False~3,0,0,0~d';
const fork = '1~A~False~2,0,3,0~a\n2~B~False~0,0,0,0~b\n3~C~False~0,0,0,0~c';
const things = 'Key~k~3\nLamp~l~2';

test.each([
  [
    row,
    'lock~B~east~has Key~No.\nend~has Key~Won.',
    false,
    /^error no ending can be reached: it needs "has Key"; "Key" is in "C", behind the east lock of "B", which needs "has Key", and so on in a circle$/,
  ],
  [row, 'end~used Lamp~Won.', false, /"used Lamp", but no use record names that item/],
  [row, 'end~in A & in B~Won.', false, /two rooms at once/],
  [
    row,
    'hide~Key~used Key\nuse~Key~A~u\nend~has Key~Won.',
    false,
    /"Key" is hidden, and finding it needs "used Key"/,
  ],
  [fork, 'end~has Key & has Lamp~Won.', false, /^error .*no way back.*without "has (Key|Lamp)"/],
  [row, 'end~in C~Won.\nend~used Key~Never.', true, /^warning this ending can never be reached/],
  [
    slide,
    'end~has Lamp & in D~Won.',
    true,
    /^warning a player can get stuck in "C".*shortest way there: s$/,
  ],
  [
    row,
    'place~P~B\nlock~B~west~solved P~No.\nlock~B~east~solved P~No.\nend~in C~Won.',
    true,
    /stuck in "B".*: e, fail P$/,
  ],
  [
    row,
    'lock~B~east~solved P~No.\nend~in C~Won.',
    null,
    /^warning .*depends on where a random puzzle is placed.*if "P" is in "C"/,
  ],
  [
    row,
    'on~east~in B~~No.\nend~in C~Won.',
    false,
    /needs the player in "C", but an on record always fires instead of the east exit of "B"$/,
  ],
  [
    row,
    'on~west~in C & not has Lamp~~Too dark.\nend~has Key & in A~Won.',
    true,
    /stuck in "C".*: e, e$/,
  ],
  [row, 'lose~in C~Lost.', false, /^error the game can only be lost/],
  [
    row,
    'lose~in B~Lost.\nend~in C~Won.',
    false,
    /^error the game cannot be won: every way to it meets another ending first$/,
  ],
  [row, 'end~in C~Won.\nlose~used Key~Never.', true, /^warning this ending can never be reached/],
  [
    row,
    'on~rub [Key]~~remove Key & set shiny~Gone.\nend~shiny & has Key~Won.',
    false,
    /no order of moves makes all of its conditions true at once; one try ends in "A", without "has Key"$/,
  ],
  [
    row,
    'on~jump~in C~set dizzy~Up.\nlock~B~east~dizzy~No.\nend~dizzy~Won.',
    false,
    /it needs "dizzy"; "jump" needs the player in "C", behind the east lock of "B", which needs "dizzy"/,
  ],
  [
    row,
    'on~show~shown map~set shown map~Here.\nend~shown map~Won.',
    false,
    /: it needs "shown map"; "show" needs "shown map", and so on in a circle$/,
  ],
  [
    row,
    'on~eat [Lamp]~~remove Lamp~Gone.\nlose~in C & not has Lamp~Dark.\nend~has Key~Won.',
    true,
    /stuck in "B", where the game cannot be won any more. The shortest way there: e, eat Lamp$/,
  ],
])('check says what stands in the way (%#)', (map, story, finishable, remark) => {
  expect(remarksOn(worldFrom(map, things, 'P~Q~yes~2', story))).toEqual([
    finishable,
    ...matching(remark),
  ]);
});

const sampleWorld = (name: string) => valueOf(loadWorld({ place: sample(`adventure/${name}`) }));

test.each([
  ['oneway-ending', 0, /never be reached: exits with no way back.*"Pit", cut off from "Gate"$/],
  ['shadowed-ending', 1, /never be reached: the earlier ending for "in Gate" always holds too/],
])('the ending of %s that no game reaches gets its warning', (name, ending, message) => {
  expect(runToEnd(proveWorld(sampleWorld(name)))).toEqual({
    finishable: true,
    remarks: [{ severity: 'warning', ending, message: expect.stringMatching(message) }],
  });
});

test('the mill is proved, and its walkthrough wins and keeps out of the well', () => {
  const player = playing(sampleWorld('mill'));
  expect(remarksOn(sampleWorld('mill'))).toEqual([true]);
  expect(player.type(...walkthrough(sampleWorld('mill'), '1'))).toContain(
    'You walk out as the owner.',
  );
});

test('a walkthrough drops what a lock forbids, and fails a puzzle that must stay unsolved', () => {
  const story = 'carry~Lamp\nplace~P~B\nlock~B~east~not has Lamp & not solved P~No.\nend~in C~Won.';
  expect(walkthrough(worldFrom(row, things, 'P~Q~pass~2', story), '1')).toEqual([
    'drop Lamp',
    'e',
    'pass 2',
    'pass 2',
    'e',
  ]);
});

test('the toll bridge is won by dropping the gold', () => {
  const world = sampleWorld('toll-bridge');
  expect([remarksOn(world), walkthrough(world, '1')]).toEqual([[true], ['drop Gold', 'e', 'e']]);
});

test.each([
  ['reaches a later ending', 'carry~Lamp\nend~has Lamp & in B~One.\nend~in C~Two.'],
  ['saves a player from being stuck', 'lose~has Key & in B~Lost.\nend~used Lamp & in A~Won.'],
  ['gets past an earlier rule', 'carry~Key\non~hop~has Key~~No.\non~hop~~set up~Up.\nend~up~Won.'],
  ['gets past a rule for a move', 'carry~Key\non~e~has Key~~Too heavy.\nend~in C~Won.'],
])('check has no complaint when dropping an item %s', (_, story) => {
  expect(remarksOn(worldFrom(row, things, '', `${story}\nuse~Lamp~C~Lit.`))).toEqual([true]);
});

test('if there are too many drops to try, check gives no verdict but still names the obstacle', () => {
  const [map, keys, locks] = lockedWorldOf(30, 6);
  const gems = Array.from({ length: 8 }, (_, at) => `Gem ${at}`);
  const story = [
    locks.replace(/\nend.*/, ''),
    ...gems.map((gem) => `on~pray~has ${gem}~~Nothing happens.`),
    'on~pray~~set blessed & remove Gem 0~The gem is gone.',
    `end~blessed & ${gems.map((gem) => `has ${gem}`).join(' & ')}~Won.`,
  ];
  const items = [keys, ...gems.map((gem) => `${gem}~g~1`)];
  expect(remarksOn(worldFrom(map, items.join('\n'), '', story.join('\n')))).toEqual([
    null,
    expect.stringMatching(/could not decide.*Unless dropping items helps.*no order of moves/),
  ]);
});

test('a thing may have to be put down beside another that cannot be carried', () => {
  const story = `on~take [Anvil]~~~Too heavy.
on~hammer [Sword] on [Anvil]~not has Sword~set forged~Clang.
end~forged~Won.`;
  const world = worldFrom(row, 'Sword~s~1\nAnvil~a~3', '', story);
  expect(remarksOn(world)).toEqual([true]);
  expect(playing(world).type(...walkthrough(world, '1'))).toContain('Won.');
});

test('a rule for scenery is no rival to the same words in another room', () => {
  const story = `scenery~A~bell~Bronze.
on~ring [bell]~~~Too high.
on~ring bell~in C~set rung~Dong.
end~rung~Won.`;
  expect(remarksOn(worldFrom(row, '', '', story))).toEqual([true]);
});

test('a hint follows the game as it is, with things dropped and things that must be', () => {
  const story = 'lose~has Lamp & in C~Boom.\nend~has Key & in A~Won.';
  const player = playing(worldFrom(row, things, '', story));
  const hint = () => runToEnd(findHint(player.game));
  expect(hint()).toEqual({ kind: 'step', room: 2, thing: 'Key', command: 'pickup Key' });
  player.type('e', 'take lamp');
  expect(hint()).toMatchObject({ thing: 'Lamp', command: 'drop Lamp' });
  player.type('drop lamp', 'e', 'take key', 'w', 'drop key', 'w');
  expect(hint()).toMatchObject({ room: 1, command: 'pickup Key' });
});

test('of two ways to win, a walkthrough takes the first, also past an exit with no way back', () => {
  const story = 'end~has Key & has Lamp~First.\nend~has Lamp~Second.\nend~in D~Third.';
  const world = worldFrom(slide, 'Key~k~1\nLamp~l~2', '', story);
  expect(walkthrough(world, '1')).toEqual(['pickup Key', 'e', 'pickup Lamp']);
});

test('forty keys that are each spent on a lock of their own need no branching', () => {
  const each = (line) => Array.from({ length: 40 }, (_, at) => line(at)).join('\n');
  const rules = each((at) => `on~turn [K${at}]~not open${at}~remove K${at} & set open${at}~Click.`);
  const story = `${rules}\nend~${each((at) => `open${at}`).replaceAll('\n', ' & ')}~Won.`;
  const world = worldFrom(
    row,
    each((at) => `K${at}~k~2`),
    '',
    story,
  );
  expect(runToEnd(withinLimit(proveWorld(world), 2000))).toEqual({ finishable: true, remarks: [] });
});

test('with more to choose from than it can try, the search gives no verdict', () => {
  const each = (line) => Array.from({ length: 24 }, (_, at) => line(at)).join('\n');
  const levers = each(
    (at) => `on~flip ${at}~not up${at}~set up${at}~.\non~flip ${at}~~clear up${at}~.`,
  );
  const endings = each((at) => `end~up${at} & not up${at}~Never.`);
  const world = worldFrom(row, '', '', `${levers}\n${endings}`);
  const task = runToEnd(taskToWin(modelFor(world)));
  expect(runToEnd(withinLimit(findEnding(task), 5000))).toBe(undecided);
});

test('a thousand rooms with a hundred locks are decided, with and without a pit at the end', () => {
  const [map, items, story] = lockedWorldOf(1000, 100);
  expect(remarksOn(worldFrom(map, items, '', story))).toEqual([true]);
  const pit = `${map.replace(/(\n995~[^~]*~[^~]*~\d+),0/, '$1,1001')}\n1001~Pit~False~0,0,0,0~Deep.`;
  expect(remarksOn(worldFrom(pit, items, '', story))).toEqual([
    true,
    expect.stringMatching(/stuck in "Pit"/),
  ]);
});

test('thousands of random puzzles are placed without recursion', () => {
  const each = (line) => Array.from({ length: 3500 }, (_, at) => line(at + 1)).join('\n');
  const world = worldFrom(
    mapOf(3500),
    '',
    each((at) => `P${at}~?~a~1`),
    each((at) => `end~solved P${at}~Won.`),
  );
  expect(placementsOf(modelFor(world)).next().value.size).toBe(3500);
});

test('past its limit, the search says that it could not decide', () => {
  // Any of twenty keys may be left lying, and the only dead end is to hold them all.
  const keys = Array.from({ length: 20 }, (_, key) => `K${key}`);
  const story = `lock~A~east~${keys.map((key) => `has ${key}`).join(' & ')}~No.\nend~in B~Won.`;
  const world = worldFrom(fork, keys.map((key) => `${key}~k~1`).join('\n'), '', story);
  const task = runToEnd(taskToWin(modelFor(world)));
  expect(runToEnd(withinLimit(findDeadEnd(task), 1000))).toBe(undecided);
  expect(describeProof(runToEnd(proveWorld(world)))).toEqual({
    kind: 'warning',
    text: 'Can be finished, but could not decide whether a player can get stuck, because there are too many moves to try.',
  });
});

describe('the built-in story', () => {
  const world = valueOf(loadWorld({ place: 'mousehold' }));

  test('is proved, like the lighthouse, with nothing to remark', () => {
    expect([remarksOn(world), remarksOn(lighthouse())]).toEqual([[true], [true]]);
  });

  test.each([0, 1])('plays to ending %i by the walkthrough that check finds', (ending) => {
    const aimed = { ...world, story: { ...world.story, endings: [world.story.endings[ending]] } };
    const player = playing(world);
    player.type(...walkthrough(aimed, '1'));
    expect(player.game.plot.ending).toBe(ending);
  });

  test('has a use for every item but the list, and two hints for every puzzle', () => {
    const acting = world.story.rules.filter(({ effects }) => effects.length > 0);
    const used = new Set(
      acting
        .flatMap(({ condition }) => condition)
        .flatMap(({ kind, subject }) => (kind === 'has' ? subject : [])),
    );
    expect(world.items.map(({ name }) => name).filter((name) => !used.has(name))).toEqual([
      "Gran's List",
    ]);
    expect(world.story.hints.map(({ puzzle }) => puzzle).sort()).toEqual(
      world.puzzles.flatMap(({ name }) => [name, name]).sort(),
    );
  });
});

test.each(['.', 'StartingMap.txt', 'StartingPuzzles.txt'])(
  'check of %s gives no warnings about rooms while the story has an error',
  (target) => {
    const folder = scratch({
      'StartingMap.txt': '1~Hall~False~0,0,0,0~h\n2~Attic~False~0,0,0,0~a',
      'StartingPuzzles.txt': 'P~?~a~1\nQ~?~a~1',
      'StartingStory.txt': 'exit~Hall~up~Attic\non~pull~~set lit~Click.\nend~lti~Won.',
    });
    const { problems } = json(['check', target], { folder });
    expect(problems.map(({ severity }) => severity)).toEqual(target === '.' ? ['error'] : []);
  },
);
