import { expect, test } from 'vitest';
import { cli, lines } from '../../support/cli';
import { sample, textOf } from '../../support/files';

const walkthrough = (name: string) => textOf(sample(`adventure/walkthroughs/${name}.txt`));

/** One run of the built program plays each game in turn, and this returns what each said. */
function play(world: string, games: string[]) {
  const { stdout } = cli(['adventure', world], { input: `1\n${games.join('restart\n')}` });
  return stdout.split('New game: ').slice(1);
}

// The first two are the walkthroughs of the first Mousehold, and must win for ever.
test('Mousehold is played to both endings, with use and in plain words', () => {
  const names = ['stay', 'go', 'stay-in-words', 'go-in-words'];
  const games = play(
    'mousehold',
    names.map((name) => walkthrough(`mousehold-${name}`)),
  );
  expect(games.map((said) => /The End \(.*/.exec(said)?.[0])).toEqual(
    [1, 2, 1, 2].map((ending) => `The End (${ending} of 2)`),
  );
  expect(games[0].match(/lies across the study doorway/g)).toHaveLength(1);
});

test.each(['She marries the plumber.', 'The Queen marries the plumber'])(
  'the usherette accepts "%s"',
  (answer) => {
    const [asked] = walkthrough('playhouse-understudy').split('the plumber');
    expect(play('playhouse', [asked + lines(answer)])[0]).toContain('solved: The Usherette');
  },
);

test('the playhouse is played to both wins and all three losses', () => {
  const games = play('playhouse', [
    walkthrough('playhouse-curtain'),
    walkthrough('playhouse-understudy'),
    lines('n. n. u', 'pull green'),
    lines('n. u. w', 'open hive', 'again'),
    lines('say Macbeth'),
  ]);
  expect(games).toEqual(
    [
      /broom\.\nThe End \(1 of 2\)/,
      /notice\.\nThe End \(2 of 2\)/,
      /warehouse\.\nYou have lost/,
      /second night\.\nYou have lost/,
      /hutch\.\nYou have lost.*Type undo/s,
    ].map((ending) => expect.stringMatching(ending)),
  );
});

test('the mill is proved, and its plan passes', () => {
  expect(cli(['check', sample('adventure/mill')]).stdout).toMatch(/^[^\n]*it can be finished\n$/);
  expect(cli(['test', sample('adventure/mill/walkthrough.plan')]).stdout).toMatch(
    /3 of 3 tests passed/,
  );
});
