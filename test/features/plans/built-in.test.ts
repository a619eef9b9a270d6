import { describe, expect, test } from 'vitest';
import { loadPlan } from '@/features/plans/io/load-plan';
import { builtInPlan } from '@/features/plans/io/named-games';
import { matcherWithin } from '@/features/plans/io/run-plans';
import { hasPassed, matrixOf } from '@/features/plans/model/report';
import { runTest } from '@/features/plans/model/run-test';
import { textOf } from '../../support/files';
import { defects, startQuest } from './quest/quest';
import { wordings } from './quest/wordings';

const plan = loadPlan(builtInPlan);

async function matrixFor(wording, defect?: string) {
  const results = [];
  for (const one of plan.value!) {
    const newPlayer = () => {
      const quest = startQuest(JSON.parse(textOf(one.game.path)), wording, defect);
      return {
        begin: async () => ({ text: quest.opening }),
        type: async (line) => ({ text: quest.reply(line) }),
        stop: async () => {},
      };
    };
    results.push({ ...one, failures: await runTest(one, newPlayer, matcherWithin(1000)) });
  }
  return matrixOf(results);
}

const failed = (matrix) => matrix.filter(([, tests]) => !tests.every(hasPassed)).map(([id]) => id);

test('the plan has no problems, and there is a defect for each of its eleven requirements', async () => {
  const ids = (await matrixFor(wordings.course)).map(([id]) => id);
  expect(plan.problems).toEqual([]);
  expect(ids).toHaveLength(11);
  expect(new Set(Object.values(defects))).toEqual(new Set(ids));
});

describe.each(Object.entries(wordings))('in the %s wording', (_, wording) => {
  test('a right program passes', async () => {
    expect(failed(await matrixFor(wording))).toEqual([]);
  });

  test.each(Object.entries(defects))('%s fails %s', async (defect, id) => {
    // Adjectives and furnishings can be known only by the words of the file.
    const others = defect === 'ownHouse' ? ['FUN-UNIQ-ROOM', 'FUN-UNIQ-ROOM-FURNISHING'] : [];
    expect(failed(await matrixFor(wording, defect))).toEqual([id, ...others]);
  });
});
