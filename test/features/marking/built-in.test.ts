import { describe, expect, test } from 'vitest';
import { textOf as textOfRow } from '@/core/text/span';
import { loadPlan } from '@/features/marking/plans/io/load-plan';
import { builtInPlan } from '@/features/marking/plans/io/named-games';
import { marksAsJson } from '@/features/marking/model/documents';
import { outcomeOf } from '@/features/marking/plans/model/plan-outcome';
import { resultRows } from '@/features/marking/model/report';
import { matrixOf } from '@/features/marking/model/requirements';
import { runSuite } from '@/features/marking/model/run-suite';
import { runTest } from '@/features/marking/plans/model/run-test';
import { textOf } from '../../support/files';
import { defects, houseOf, startQuest } from './quest/quest';
import { wordings } from './quest/wordings';

const plan = loadPlan(builtInPlan);
const matches = (pattern, texts) => texts.some((text) => pattern.test(text));

/** Runs the plan on the game that `start` makes of each rooms.config. */
async function resultsFor(start) {
  const tests = plan.value!.map((one) => {
    const newPlayer = () => {
      const quest = start(JSON.parse(textOf(one.game.path)));
      let trace = '';
      function type(line) {
        if (quest.isOver?.()) return { text: '', fault: 'It had ended.' };
        try {
          return { text: quest.reply(line) };
        } catch (error) {
          trace = error.message;
          return { text: '', fault: 'It crashed.' };
        }
      }
      return {
        begin: async () => ({ text: quest.opening }),
        type: async (line) => type(line),
        errorOutput: () => trace,
        stop: async () => {},
      };
    };
    const run = async () => outcomeOf(one, await runTest(one, newPlayer, matches), undefined);
    return { ...one, run };
  });
  const results = [];
  const { signal } = new AbortController();
  for await (const one of runSuite({ name: '', tests, concurrency: 1 }, {}, signal))
    results.push(one);
  return results;
}

const idsWith = (wanted, results) =>
  matrixOf(results)
    .filter(({ status }) => status === wanted)
    .map(({ id }) => id);

const unique = ['FUN-UNIQ-ROOM', 'FUN-UNIQ-ROOM-FURNISHING'];
const longHouse = houseOf('NONE', 'SUGAR', 'CREAM', ...Array(6).fill('NONE'), 'COFFEE');

test('the plan has no problems, and there is a defect for each of its eleven requirements', async () => {
  const ids = idsWith('passed', await resultsFor((rooms) => startQuest(rooms, wordings.course)));
  expect(plan.problems).toEqual([]);
  expect(ids).toHaveLength(11);
  expect(new Set(Object.values(defects))).toEqual(new Set(ids));
});

describe.each(Object.entries(wordings))('in the %s wording', (_, wording) => {
  test('a correct program passes', async () => {
    const results = await resultsFor((rooms) => startQuest(rooms, wording));
    expect(idsWith('passed', results)).toHaveLength(11);
  });

  test.each(Object.entries(defects))('%s fails %s, and shows no pattern', async (defect, id) => {
    const results = await resultsFor((rooms) => startQuest(rooms, wording, defect));
    expect(idsWith('failed', results)).toEqual([id]);
    const shown = results.flatMap(resultRows).map(textOfRow).join('\n');
    expect(shown + JSON.stringify(marksAsJson({ name: 'ada', omitted: [], results }))).not.toMatch(
      /\(\?|match for|Expected/,
    );
  });

  test.each([
    ['ten rooms', longHouse, unique],
    ['three rooms', houseOf('COFFEE', 'SUGAR', 'CREAM'), unique],
    ['nothing but coffee', houseOf('COFFEE', 'COFFEE'), ['FUN-DRINK', ...unique]],
  ])('a house of its own, of %s, fails only FUN-CONFIG', async (_, house, skipped) => {
    const results = await resultsFor(() => startQuest(house, wording));
    expect([idsWith('failed', results), idsWith('skipped', results)]).toEqual([
      ['FUN-CONFIG'],
      skipped,
    ]);
  });

  test.each([
    'offNorthEnd',
    'offSouthEnd',
    'secondLookDoubles',
    'sugarUnlisted',
    'neverWins',
    'endsUndrunk',
    'helpLacksH',
    'noLowercaseN',
    'firstLetterOnly',
  ])('%s is found in a house of its own', async (defect) => {
    const results = await resultsFor(() => startQuest(longHouse, wording, defect));
    expect(idsWith('failed', results)).toEqual(['FUN-CONFIG', defects[defect]]);
  });
});

const reworded = (change) => (rooms) => {
  const quest = startQuest(rooms, wordings.course);
  return { opening: quest.opening, reply: (line) => change(quest.reply(line), line) };
};

test.each([
  ['winsWithoutSugar', houseOf('SUGAR', 'COFFEE', 'NONE', 'NONE', 'CREAM')],
  ['winsWithoutSugar', houseOf('CREAM', 'NONE', 'COFFEE', 'NONE', 'SUGAR')],
  ['sugarNotTaken', longHouse],
])('a sweep finds %s', async (defect, house) => {
  const results = await resultsFor(() => startQuest(house, wordings.course, defect));
  expect(idsWith('failed', results)).toEqual(['FUN-CONFIG', defects[defect]]);
});

test('nothing passes because two commands both get What?', async () => {
  const deaf = await resultsFor(reworded(() => 'What?'));
  expect(idsWith('passed', deaf)).toEqual(['FUN-UNKNOWN-COMMAND']);
  const helpless = await resultsFor((rooms) => startQuest(rooms, wordings.course, 'noHelp'));
  expect(matrixOf(helpless).filter(({ status }) => status === 'skipped')).toMatchObject([
    { id: 'FUN-LOWERCASE-COMMANDS', needs: ['FUN-HELP'] },
  ]);
});

test('a failure is a sentence, and then what was typed and what came', async () => {
  const results = await resultsFor((rooms) => startQuest(rooms, wordings.terse, 'helpLacksH'));
  expect(resultRows(results.find(({ status }) => status === 'failed')).map(textOfRow)).toEqual([
    'FAIL  FUN-HELP: H lists the six commands, with words for their effects',
    '      The help does not list H.',
    '        Typed     > I',
    '                  and in a new game: > H',
    '        Received  (n)orth (s)outh (l)ook (i)nventory  (d)rink',
  ]);
});

test.each([
  ['cream by another name', (reply) => reply.replaceAll('cream', 'half-and-half')],
  [
    'a look that names what it did not find',
    (reply) => reply.replace('Only dust.', 'You see no coffee, cream or sugar.'),
  ],
])('%s is not a failure', async (_, change) => {
  expect(idsWith('passed', await resultsFor(reworded(change)))).toHaveLength(11);
});

test('wording that differs from game to game does not fail the lower-case requirement', async () => {
  let games = 0;
  const results = await resultsFor((rooms) => {
    const game = games++;
    return reworded((reply, line) => (/h/i.test(line) ? `Tip ${game}\n${reply}` : reply))(rooms);
  });
  expect([idsWith('failed', results), idsWith('skipped', results)]).toEqual([
    [],
    ['FUN-LOWERCASE-COMMANDS'],
  ]);
});

test('what a program does with a house with a repeated adjective or furnishing is only a remark', async () => {
  const remarksFor = async (start) =>
    (await resultsFor(start)).flatMap(({ remarks = [] }) => remarks);
  const refusing = (rooms) =>
    rooms[0].adjective === rooms[1].adjective
      ? { opening: 'Two rooms are alike.', reply: () => '' }
      : startQuest(rooms, wordings.course);
  expect(idsWith('passed', await resultsFor(refusing))).toHaveLength(11);
  expect(await remarksFor(refusing)).toEqual([
    expect.stringMatching(/same adjective, the program does not let/),
    expect.stringMatching(/same furnishing, the program plays on/),
  ]);
});

const crashingOn = (pattern) =>
  reworded((reply, line) => {
    if (pattern.test(line)) throw new Error('at Game.main');
    return reply;
  });

test.each([
  ['N', crashingOn(/^n$/i), 'FUN-NORTH'],
  ['I', crashingOn(/^i$/i), 'FUN-INVENTORY'],
  ['D', crashingOn(/^d$/i), 'FUN-DRINK'],
  ['every command', crashingOn(/^/), 'FUN-NORTH'],
  ['an empty line', crashingOn(/^$/), 'FUN-UNKNOWN-COMMAND'],
  [
    'capitals',
    reworded((reply, line) => (/[A-Z]/.test(line) ? 'What?' : reply)),
    'FUN-LOWERCASE-COMMANDS',
  ],
])(
  'a program that fails on %s has one failure, which the skipped ones name',
  async (_, start, id) => {
    const results = await resultsFor(start);
    expect(idsWith('failed', results)).toEqual([id]);
    for (const { status, skipReason, message } of matrixOf(results)) {
      if (status === 'skipped')
        expect([skipReason, message]).toEqual(['blocked', expect.stringContaining(id)]);
    }
  },
);
