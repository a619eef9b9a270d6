import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { islandClues } from '@/features/marking/island-trials/io/clues';
import { loadPlan } from '@/features/marking/plans/io/load-plan';
import { builtInPlan } from '@/features/marking/plans/io/named-games';
import { planClues } from '@/features/marking/plans/io/plan-suite';
import { chooseProgram } from '@/features/marking/runner/detect/choose';
import { findCandidates } from '@/features/marking/runner/detect/languages';
import { openProject } from '@/features/marking/runner/detect/project';
import { openProgram } from '@/features/marking/runner/open-program';
import { runInCopy } from '@/features/marking/runner/run-to-end';
import { submissionAt } from '@/features/marking/runner/submission';
import { scratch } from '../../support/files';
import { needing, zipOf } from '../../support/submissions';

const { signal } = new AbortController();
const coffeeClues = planClues(loadPlan(builtInPlan).value!);

const javaMain = (name: string, body = '', head = '') =>
  `${head} public class ${name} { public static void main(String[] args) throws Exception { ${body} } }`;

const runnableJar = (classes = {}) =>
  zipOf({ 'META-INF/MANIFEST.MF': 'Main-Class: Game\n', ...classes });

/** Detects the program without running anything. */
async function detect(files, clues = {}) {
  const project = openProject(scratch(files));
  return chooseProgram(await findCandidates(project), clues, async () => true);
}

/** Detects, builds and runs the program, and returns its output. */
async function outputOf(files, clues = {}, build?: string) {
  const opened = openProgram(submissionAt(scratch(files)), { inputs: [], build }, clues);
  onTestFinished(opened.close);
  const run = await runInCopy(await opened.prepare(signal), {}, { seconds: 60, signal });
  return (run.output + run.errorOutput).trim();
}

function stubEnv(name: string, value: string) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

describe('Java', () => {
  test('tests, runners, drafts and other assignments are left out', async () => {
    const files = {
      'two/src/edu/Quest.java': javaMain('Quest', 'new Room("coffee, sugar");', 'package edu;'),
      'two/src/edu/Parts.java': 'package edu; class Room { /* void main( */ }',
      'two/src/edu/Draft.java': 'package edu; class Draft {',
      'two/src/edu/Run.java': javaMain('Run', 'new Quest();', 'package edu; import org.junit.*;'),
      'one/edu/Room.java': 'package edu; class Room {}',
      'one/Life.java': javaMain('Life'),
      '__MACOSX/two/Other.java': javaMain('Other', '"coffee, sugar"'),
    };
    expect(await detect(files, coffeeClues)).toMatchObject({
      directory: 'two',
      sources: ['two/src/edu/Quest.java', 'two/src/edu/Parts.java'],
      program: ['java', '-cp', expect.any(String), 'edu.Quest'],
    });
  });

  test('a source is compiled if a jar could take its place, even if it imports JUnit', async () => {
    const { sources } = await detect({
      'Game.java': javaMain('Game', 'new Room();'),
      'Room.java': 'import org.junit.Test; class Room {}',
      'Player.java': 'class Player {}',
      'course.jar': runnableJar({ 'Room.class': '', 'Player.class': '' }),
    });
    expect(sources.toSorted()).toEqual(['Game.java', 'Player.java', 'Room.java']);
  });

  test.each([
    [{ 'Room.java': 'class Room {}' }, /Java sources have no main program/],
    [{ 'Game.kt': '' }, /Game.kt is not in Java, Python, C or C\+\+/],
    [{ 'work.rar': '' }, /Cannot unpack work.rar/],
  ])('the jar beside %j is not run', async (files, problem) => {
    await expect(detect({ ...files, 'course.jar': runnableJar() })).rejects.toThrow(problem);
  });

  needing('javac')(
    'sources win over the course jar, which runs only when it is alone',
    async () => {
      const course = scratch({
        'Game.java': javaMain('Game', 'System.out.print("reference");', 'package q;'),
        'Item.java': 'package q; class Item { static String name = "item"; }',
      });
      execFileSync('javac', ['-d', '.', 'Game.java', 'Item.java'], { cwd: course });
      const classes = Object.fromEntries(
        ['q/Game.class', 'q/Item.class'].map((name) => [name, readFileSync(join(course, name))]),
      );
      const jar = zipOf({ 'META-INF/MANIFEST.MF': 'Main-Class: q.Game\n', ...classes });
      const body =
        'System.out.print(Item.name + Words.text + (char) Game.class.getResourceAsStream("/mark").read());';
      const maven = {
        'p/src/main/java/q/Game.java': `\ufeff${javaMain('Game', body, 'package q;')}`,
        'p/src/main/java/q/Other.java': Buffer.from(
          'package q; class Words { static String text = " café"; }',
          'latin1',
        ),
        'p/src/main/resources/mark': '!',
      };
      expect(await outputOf({ 'course.jar': jar, 'work.zip': zipOf(maven) })).toBe('item café!');
      expect(await outputOf({ "a b/it's.jar": jar, 'lib.jar': zipOf({ a: '' }) })).toBe(
        'reference',
      );
      expect(await outputOf({ 'bin/q/Game.class': classes['q/Game.class'] })).toBe('reference');
    },
  );

  needing('javac')('a missing library is named, and CLASSPATH can supply it', async () => {
    const files = { 'Main.java': javaMain('Main', '', 'import com.google.gson.*;') };
    await expect(outputOf(files)).rejects.toThrow(/needs the package com.google.gson.*CLASSPATH/);
    const jar = join(scratch(), 'gson.jar');
    stubEnv('CLASSPATH', jar);
    expect((await detect(files)).build.join(' ')).toContain(jar);
  });

  needing('java', 'true')('the jar is not run if --build puts the classes elsewhere', async () => {
    const files = {
      'src/Game.java': javaMain('Game', '', 'package q;'),
      'course.jar': runnableJar({ 'q/Game.class': '' }),
    };
    await expect(outputOf(files, {}, 'true')).rejects.toThrow('did not make q/Game.class');
  });

  test('a missing compiler is named', async () => {
    stubEnv('PATH', scratch());
    await expect(outputOf({ 'Main.java': javaMain('Main') })).rejects.toThrow(
      'this computer has no javac. Install a Java JDK.',
    );
  });
});

const guard = 'if __name__ == "__main__":\n  pass\n';

test.each([
  [{ 'x/game.py': 'print(1)' }, 'x', 'game.py'],
  [{ 'a.py': guard, 'b.py': '', 'test_a.py': guard, 'venv/c.py': guard }, '.', 'a.py'],
  [{ 'play.py': 'import room', 'room.py': '' }, '.', 'play.py'],
  [{ 'play.py': `import room\n${guard}`, 'room.py': guard }, '.', 'play.py'],
  [{ 'quest/run.py': `from . import room\n${guard}`, 'quest/room.py': '' }, '.', 'quest.run'],
  [{ 'quest/run.py': 'import os, quest.room', 'quest/room.py': '' }, '.', 'quest.run'],
  [{ 'quest/run.py': 'from quest.room import Room', 'quest/room.py': '' }, '.', 'quest.run'],
  [{ 'Game/main.py': 'from game import Game', 'Game/game.py': '' }, 'Game', 'main.py'],
  [{ 'game/main.py': 'import lib.game as game', 'game/lib/game.py': '' }, 'game', 'main.py'],
  [{ 'quest/main.py': 'import quest.room', 'quest/quest/room.py': '' }, 'quest', 'main.py'],
  [{ 'src/a.py': 'open("data/r.txt")', 'data/r.txt': '' }, '.', 'src/a.py'],
  [{ 'src/a.py': 'open("../data/r.txt")', 'data/r.txt': '' }, 'src', 'a.py'],
  [{ 'game.py': guard, 'old/game.py': `1\n${guard}`, 'b/game.py': guard }, 'b', 'game.py'],
])('the Python program of %j is found', async (files, directory, start) => {
  const found = await detect(files);
  expect([found.directory, found.program.at(-1)]).toEqual([directory, start]);
});

needing('python3')('of two programs, the one that prints the prompt is chosen', async () => {
  const script = (text: string) => `# coffee and sugar\nprint("${text}")\n${guard}`;
  const files = { 'a.py': script('Rooms'), 'b.py': script('(N,S,L,I,D) >') };
  expect(await outputOf(files, coffeeClues)).toBe('(N,S,L,I,D) >');
  await expect(outputOf({ ...files, 'c.py': script('What?') }, coffeeClues)).rejects.toThrow(
    'It is unclear whether the program is b.py or c.py.',
  );
});

needing('python3')("a student's file is not run in place of the interpreter", async () => {
  expect(await outputOf({ 'game.py': 'print("Hall")', python3: 'notes' })).toBe('Hall');
});

needing('cc', 'c++')('C and C++ are compiled together, without their tests', async () => {
  const files = (extension: string) => ({
    [`src/game.${extension}`]:
      '#include <stdio.h>\n#include "room.h"\nint main(void) { puts(name()); }',
    [`src/room.${extension}`]: '#include "room.h"\nconst char *name(void) { return "Hall"; }',
    [`src/room_test.${extension}`]: 'int main() { return 1; }',
    'include/room.h': 'const char *name(void);',
  });
  expect([await outputOf(files('c')), await outputOf(files('cpp'))]).toEqual(['Hall', 'Hall']);
});

test.each([
  ['open("Isle.txt"); open("Results.txt", "w")', { mapName: 'Isle.txt', program: 'run' }],
  ['open("../../map.txt"); open("/tmp/map.txt")', { mapName: undefined }],
  ['open("title.txt"); open("maps/one.txt")', { mapName: 'maps/one.txt' }],
  ['print("Reading isle.txt"); open("isle.txt")', { mapName: 'isle.txt' }],
  ['print("Could not open isle.txt")', { mapName: undefined }],
  ['open(sys.argv[1])', { program: "run '{map}'" }],
  ['int(sys.argv[1])', { program: 'run', inputs: [] }],
  ['input("Enter a seed: "); input("Enter the file: ")', { inputs: ['{seed}', '{map}'] }],
])('an island with %s is given what it needs', async (code, expected) => {
  const files = { 'a.py': code, 'title.txt': 'Welcome', 'maps/one.txt': 'One\n10\n3\n3\n0' };
  const project = openProject(scratch(files));
  const [found] = await findCandidates(project);
  const launch = { directory: '.', program: 'run', inputs: [] };
  const { adapt } = islandClues(undefined);
  expect(adapt(launch, found, project)).toMatchObject(expected);
  expect(adapt({ ...launch, inputs: ['7'] }, found, project).inputs).toEqual(['7']);
});
