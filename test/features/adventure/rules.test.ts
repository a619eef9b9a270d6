import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accepted } from '@/core/reading/problem';
import { adventureGame } from '@/features/adventure/io/game';
import { loadWorld } from '@/features/adventure/io/worlds';
import { runToEnd } from '@/features/adventure/model/search/budget';
import { findHint } from '@/features/adventure/model/search/hint';
import {
  allItems,
  hasEnded,
  hasWon,
  namesOf,
  runningPuzzle,
} from '@/features/adventure/model/game';
import { completions } from '@/features/adventure/model/language/completions';
import { reloadGame } from '@/features/adventure/model/play/reload';
import { playablePhrases } from '@/features/adventure/model/play/rules';
import { readSave } from '@/features/adventure/model/saves/read-save';
import { writeSave } from '@/features/adventure/model/saves/write-save';
import { canUndo } from '@/features/adventure/model/session/menus';
import { endSummaryOf } from '@/features/adventure/model/story/ending';
import { startConversation } from '@/text-game/model/conversation';
import { matching, sourceOf, valueOf } from '../../support/files';
import { anyRuleWorld } from '../../support/rule-worlds';
import { coast, mill, openedAdventure, playing, quiet, worldFrom } from '../../support/worlds';

const row = '1~A~False~0,0,2,0~A heavy door.\n2~B~False~1,0,3,0~b\n3~C~False~2,0,0,0~c';
const items = 'Iron Key~k~1\nBrass Key~b~1\nLamp~l~1\nGem~g~3';
const worldWith = (story: string, puzzles = '') => worldFrom(row, items, puzzles, story);
const withStory = (story: string, puzzles = '') => playing(worldWith(story, puzzles));
const replies = (player, ...lines: string[]) => lines.map((line) => player.type(line));

describe('at the dog, with the bone', () => {
  const atDog = () => {
    const player = playing(mill());
    player.type('take bone. n');
    return player;
  };

  test.each([
    'give Ham Bone to Dog',
    'GIVE the bone to the hound.',
    'give mastiff a bone',
    'offer ham for dog',
    'give it to him',
    'give bone',
    'feed dog',
    'feed the mast',
    'feed dog with bone',
    'feed bone to dog',
    'use bone on dog',
    'use dog with bone',
    'use bone',
  ])('"%s" feeds him', (line) => {
    const player = atDog();
    expect([player.type(line), player.game.inventory]).toEqual([
      'He carries it off to a corner.',
      [],
    ]);
    expect(replies(player, 'x hound', 'look', 'climb the ladder')).toEqual(
      matching(/forgotten you/, /ladder is free/, /^Loft/),
    );
  });

  test.each([
    ['give bone to giraffe', /no "giraffe" here/],
    ['use bone on giraffe', /no "giraffe" here/],
    ['give dog to bone', /Nobody here wants/],
    ['speak with him', /not to be talked round/],
    ['ask dog about the deeds', /not to be talked round/],
    ['talk', /not to be talked round/],
    ['ask dog for the deeds', /not to be talked round/],
    ['go outside', /type one of the exits/],
    ['look dog', /watches your pockets/],
    ['eat bone', /decide against/],
    ['open chest', /no "chest" here/],
    ['pat', /^Pat what\?/],
    ['pat bone', /Nothing comes of that/],
  ])('"%s" changes nothing', (line, reply) => {
    const player = atDog();
    const { game } = player;
    expect([player.type(line), player.game === game]).toEqual([expect.stringMatching(reply), true]);
  });

  test('a thing is completed after any verb or preposition', () => {
    const player = atDog();
    player.type('explore');
    expect(
      ['feed d', 'give bone to d', 'u'].map((line) => completions(player.game, line)[0]),
    ).toEqual(['feed Dog', 'give bone to Dog', 'up']);
  });
});

test.each([
  'talk to lamp',
  'ask lamp',
  'give lamp',
  'put lamp in key',
  'open door',
  'close door',
  'push door',
  'pull lamp',
  'climb door',
  'eat lamp',
  'smell',
  'listen',
  'wait',
  'look in lamp',
])('"%s" has a stock reply in a world with no story', (line) =>
  expect(withStory('').type('explore', line)).toMatch(
    /reply|Nobody|not go there|no way to|nothing|nowhere|against|passes/,
  ),
);

test('a phrase with no thing can be aimed at a character, and at nothing else', () => {
  const player = withStory(
    'scenery~A~Ann~a\nscenery~A~Vase~v\non~talk to [Ann]~~~Hello.\non~clap~~~Clap.',
  );
  expect(replies(player, 'clap for her', 'clap vase')).toEqual(['Clap.', 'Nothing comes of that.']);
});

test('looking behind something finds what lies in the room', () =>
  expect(replies(withStory(''), 'look behind door', 'g', 'look in door')).toEqual(
    matching(/You find: Iron/, /You find: Iron/, /nothing more/),
  ));

test('the first rule that holds counts, and a flag can be cleared', () => {
  const player = withStory(
    'on~turn on [Lamp]~not lit~set lit~On.\non~turn off [Lamp]~lit~clear lit~Off.\non~turn on [Lamp]~~~Already.',
  );
  expect(
    replies(player, 'turn lamp off', 'turn lamp on', 'g', 'use lamp', 'undo', 'turn off lamp'),
  ).toEqual(matching(/does nothing now/, /^On/, /^Already/, /^Off/, /^Undone/, /^Off/));
});

test('a rule that wants its item carried takes it first', () =>
  expect(withStory('on~rub [Lamp]~has Lamp~~Rubbed.').type('rub lamp')).toMatch(
    /^You pick up: Lamp\.\nRubbed/,
  ));

test('a line that fits two things asks which, and use does not guess between two verbs', () => {
  const player = withStory(
    'on~rub [Iron Key]~~set a~Iron.\non~rub [Brass Key]~~set b~Brass.\non~bend [Iron Key]~~set c~Bent.',
  );
  expect(replies(player, 'rub key', 'brass', 'use iron')).toEqual(
    matching(/\(1\) Iron Key or \(2\) Brass Key\?/, /^Brass/, /Say what to do/),
  );
});

test('a phrase may hold "and", and a verb after "and" starts a command', () => {
  const player = withStory('on~mix [Lamp] and [Iron Key]~~~Mixed.\non~rub [Lamp]~~~Rubbed.');
  expect(replies(player, 'mix lamp and iron', 'take lamp and rub it')).toEqual([
    'Mixed.',
    'You pick up: Lamp.\nRubbed.',
  ]);
});

test('gain takes an item from anywhere, remove takes it out of the game, and go enters last', () => {
  const player = withStory(
    'hide~Gem~in C\non~wish~~go B & gain Gem & remove Lamp~Wished.\non~regret~~gain Lamp~Back.\ndescribe~B~has Gem~It glitters.',
  );
  expect(replies(player, 'wish', 'drop gem. take gem', 'w. explore', 'regret', 'i')).toEqual(
    matching(
      /^Wished\.\nYou now carry: Gem\.\nB\nIt glitters/,
      /pick up: Gem/,
      /find: Iron Key, Brass Key\.$/,
      /^Back/,
      /Gem, Lamp/,
    ),
  );
});

test('a rule for taking answers take all and a click, and a rule for a direction beats the exit', () => {
  const player = withStory('on~get [Lamp]~~~Too hot.\non~e | down~~~No.');
  expect([
    player.type('take all'),
    player.act({ type: 'pickUp', name: 'Lamp' }),
    player.type('d'),
    player.type('e'),
  ]).toEqual(matching(/Iron Key, Brass Key\.\nToo hot/, /^Too hot/, /^No/, /^No/));
});

describe('a rule that intercepts a move', () => {
  const story = 'exit~A~down~B\non~down~in A & has Lamp~set stuck~The lamp is too wide.';

  test.each(['d', 'down', 'go down', 'climb down', 'walk down'])(
    'fires on "%s" only while its condition holds',
    (line) => {
      const player = withStory(story);
      expect(replies(player, 'take lamp', line, 'drop lamp', line)).toEqual(
        matching(/Lamp/, /^The lamp is too wide/, /Lamp/, /^B/),
      );
    },
  );

  test('fires before a lock on the same exit', () => {
    const player = withStory('lock~A~east~has Gem~Locked.\non~e~has Lamp~~Too bright.');
    expect(replies(player, 'e', 'take lamp', 'e')).toEqual(matching(/^Locked/, /Lamp/, /^Too/));
  });

  test('is avoided by "go" if another way is known, and stops it otherwise', () => {
    const rule = 'on~west~in B & has Gem~~The gem holds you back.';
    const [blocked, detour] = [withStory(rule), withStory(`${rule}\nexit~A~down~B`)];
    for (const player of [blocked, detour]) player.type('e. e. take gem');
    expect([blocked.type('go to A'), blocked.room]).toEqual([
      'You pass through B.\nThe gem holds you back.',
      'B',
    ]);
    detour.type('go to A');
    expect(detour.room).toBe('A');
  });

  test('cannot be avoided with /leave', () => {
    const player = withStory('place~P~B\non~west~in B~~No.', 'P~Q~a~1');
    expect([player.type('e', '/leave'), player.room]).toEqual([
      'There is no way back from here.',
      'B',
    ]);
  });
});

test('take all stops at the ending that taking one item at a time would reach', () => {
  const player = withStory(
    'end~has Iron Key & has Lamp~Both.\nend~has Iron Key~Key.\nend~has Lamp~Lamp.',
  );
  expect(player.type('take all')).toMatch(/You pick up: Iron Key\.\nKey\.\nThe End/);
});

test('dropping can end a game, and take all cannot slip past a loss', () => {
  expect(withStory('carry~Gem\nend~not has Gem~Free.').type('drop gem')).toMatch(/Free/);
  expect(
    withStory('lose~has Lamp & not has Iron Key~One.\nlose~has Iron Key & not has Lamp~Two.').type(
      'take all',
    ),
  ).toMatch(/Two\.\nYou have lost/);
});

test('a loss is no ending to count, and can be undone even after an answer', () => {
  const player = withStory('place~P~B\nlose~solved P~Alas.\nend~in C~Won.', 'P~Q~a~1');
  player.type('e', 'a');
  expect([endSummaryOf(player.game), canUndo(player.session)]).toMatchObject([
    { heading: 'You have lost', isLoss: true },
    true,
  ]);
  expect(player.type('undo', 'b', 'e')).toMatch(/Won\.\nThe End\n/);
});

describe('with only use records', () => {
  const story = 'author~Ann\nuse~Lamp~A~Lit.\nuse~Lamp~B~Lit again.\nuse~Gem~A~Set.';
  test.each([
    'light the lamp',
    'open door with lamp',
    'put lamp on door',
    'use lamp on the heavy door',
  ])('"%s" is that use', (line) => expect(withStory(story).type('take lamp', line)).toBe('Lit.'));

  test('a use that is done says so in its own room, and smelling is no use', () => {
    expect(
      replies(
        withStory(story),
        'take lamp. smell lamp',
        'light lamp with torch',
        'use lamp',
        'use lamp',
        'e. use lamp',
        'g',
      ),
    ).toEqual(
      matching(
        /smell nothing/,
        /no "torch" here/,
        /^Lit/,
        /done that already/,
        /Lit again/,
        /done that already/,
      ),
    );
  });
});

test('using a thing alone is not using it on another', () => {
  const story = 'scenery~A~Door~Oak.\non~use [Lamp] on [Door]~~set burnt~Burnt.\nuse~Lamp~A~Lit.';
  const reply = (line: string) => withStory(story).type('take lamp', line);
  expect(['use Lamp', 'use lamp door', 'use lamp on door'].map(reply)).toEqual([
    'Lit.',
    'Burnt.',
    'Burnt.',
  ]);
});

test('the author is shown under the title', () =>
  expect(withStory('title~T\nauthor~Ann').type('restart')).toMatch(/\nT\nby Ann\nA\n/));

test.each([
  'ne',
  'northeast',
  'north east',
  'go north-east',
  'walk ne',
  'u',
  'go up',
  'upstairs',
  'climb',
])('"%s" is a direction', (line) => {
  const player = withStory('exit~A~northeast~C\nexit~A~up~C~one way');
  expect(player.type(line)).toMatch(/^C\nc\nYou can see: Gem\.\nExits: west, southwest\.$/m);
});

test('rooms of one name are told apart by number', () => {
  const player = playing(
    worldFrom('1~Maze~False~0,0,2,0~a\n2~Maze~False~1,0,7,0~b\n7~Maze~False~2,0,0,0~c'),
  );
  expect(replies(player, 'e. e', 'map', 'go maze 1', 'undo', 'go maze')).toEqual(
    matching(
      /Maze \(7\)/,
      /Maze \(1\): east to Maze \(2\)/,
      /through Maze \(2\)\.\nMaze \(1\)/,
      /in Maze \(7\)/,
      /^Maze \(2\)/,
    ),
  );
});

describe('in a puzzle', () => {
  const asked = (story = '') => {
    const player = withStory(`place~P~B\n${story}`, 'P~Q~echo~2');
    player.type('e');
    return player;
  };

  test.each(['say echo', 'an echo', 'Echo.', 'Say "the echo".'])('%j is right', (line) =>
    expect(asked().type(line)).toMatch(/^Correct/),
  );

  test('looking and leaving are free, and anything else is an answer', () => {
    const player = asked('on~say echoes~~~Rule.');
    expect(replies(player, '/look', '/inventory', 'say echoes', '/leave')).toEqual(
      matching(/2 attempts left/, /carry nothing/, /^Wrong\. 1 attempt/, /^A\n/),
    );
  });

  test('leaving passes no lock', () =>
    expect(asked('lock~B~west~has Gem~Shut.').type('/leave')).toMatch(/no way back/));
});

describe('a hint', () => {
  const talkingIn = (world) => {
    const host = { autosaves: false, saveFolder: 'unused' };
    const { send } = startConversation(
      adventureGame,
      { ...accepted(world), path: undefined },
      host,
      { seed: '1' },
    );
    send('1');
    return (...lines: string[]) => lines.map((line) => send(line).join('\n'));
  };

  test('names the room, then the thing, then the command, and starts again at the next step', () => {
    expect(
      talkingIn(mill())('take bone', 'hint', 'hint', 'hint', 'hint', 'n. use bone', 'hint').slice(
        1,
      ),
    ).toEqual(
      matching(
        /done in Mill Floor, where/,
        /think about this: (Ham Bone|Dog)/,
        /type: give Ham Bone to Dog$/,
        /type: give/,
        /carries/,
        /done in Loft/,
      ),
    );
  });

  test.each(['mousehold', 'playhouse'])('followed to the letter wins %s', (place) => {
    const world = valueOf(loadWorld({ place }));
    const player = playing(world, '1', { isAuthor: true });
    const ask = () => {
      player.type('hint');
      return player.act({
        type: 'hintFound',
        game: player.game,
        hint: runToEnd(findHint(player.game)),
      });
    };
    for (let steps = 0; steps < 40 && !hasEnded(player.game); steps++) {
      const [, room, command] =
        /(?:^In|, in|way to) (.+?)(?:, type: (.*)|\.(?: It starts.*)?)$/.exec(
          [ask(), ask(), ask()].at(-1)!,
        )!;
      player.type(`go ${room}`);
      const puzzle = runningPuzzle(player.game);
      player.type(...(puzzle ? [puzzle.answer] : []), command ?? 'look');
    }
    expect(hasWon(player.game)).toBe(true);
  });

  test('never gives an answer', () => {
    const said = talkingIn(worldWith('place~P~B\nend~solved P~Won.', 'P~Q~1912~1'))(
      'hint',
      'hint',
      'hint',
      'e',
      '/hint',
    ).join();
    expect(said).toMatch(/Solve the puzzle "P", in B.*type \/leave/s);
    expect(said).not.toMatch(/1912/);
  });

  test('offers no /leave where there is no way back', () => {
    const story = 'place~P~B\nlock~B~west~has Gem~Shut.\nend~solved P~Won.';
    const [, hint] = talkingIn(worldWith(story, 'P~Q~1912~1'))('e', '/hint');
    expect(hint).toMatch(/There is no way back from here, so try an answer\.$/);
  });

  test('says when the game cannot be won, or has no ending', () => {
    const world = worldWith('on~smash [Lamp]~~remove Lamp~Gone.\nend~has Lamp & in C~Won.');
    expect(talkingIn(world)('smash lamp', 'hint')[1]).toMatch(/no longer be won/);
    expect(talkingIn(quiet(coast()))('hint')).toEqual(matching(/no ending.*8 rooms to see/));
  });

  test('on a screen comes after the key, and is about the game as it then is', async () => {
    const { store, type } = openedAdventure(accepted(mill()), { autosaves: false });
    expect(type('1', 'hint')).toBe('hint');
    type('take bone');
    await new Promise((resolve) =>
      store.subscribe(() => store.snapshot().messages.length > 0 && resolve(true)),
    );
    expect(store.snapshot().messages[0].text).toMatch(/done in Mill Floor/);
  });
});

test('a reload keeps the flags and removals that the story still has', () => {
  const story = 'on~wish~~set a & set b & remove Lamp & remove Gem~W.\nuse~Iron Key~A~U.';
  const player = withStory(story);
  player.type('wish. take iron. use iron');
  const game = reloadGame(
    player.game,
    worldWith('use~Iron Key~A~U.\non~wish~~set A & remove Lamp~W.'),
  );
  expect([
    game.plot.flags,
    namesOf(game.removed),
    game.plot.usesDone,
    allItems(game).length,
  ]).toEqual([['A'], ['Lamp'], [0], 4]);
});

test('any game with rules keeps its items, is saved equal, and is played again by its script', () => {
  fc.assert(
    fc.property(
      anyRuleWorld({ placed: false }),
      fc.array(fc.nat(), { maxLength: 30, size: 'max' }),
      (world, picks) => {
        const player = playing(world);
        for (const pick of picks) {
          const lines = [
            ...'nsewud',
            'take all',
            'drop all',
            'use x',
            'yes',
            '/leave',
            'undo',
            ...playablePhrases(player.game).map(({ command }) => command),
          ];
          player.type(lines[pick % lines.length]);
        }
        const { game } = player;
        expect(namesOf(allItems(game)).sort()).toEqual(namesOf(world.items).sort());
        expect(valueOf(readSave(sourceOf(writeSave(game))))).toEqual(game);
        player.act({ type: 'script' });
        const again = playing(world);
        again.type(...player.effects[0].lines);
        expect(again.game).toEqual(game);
      },
    ),
    { numRuns: 150 },
  );
});
