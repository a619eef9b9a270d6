import { ruleFlags } from '@/features/island/io/flags';
import { sheetFlag } from '@/features/verify/io/flags';
import {
  countFlag,
  type Flag,
  type Options,
  pathFlag,
  repeatableFlag,
  sharedFlags,
  switchFlag,
  textFlag,
} from '@/system/cli/flags';

/** The time limit for one reply of a text game, in seconds. */
export const defaultReplySeconds = 10;
/** The time limit for all the simulations of one island, in seconds. */
export const defaultRunSeconds = 60;
export const defaultMapName = 'map.txt';

/** Each of these says that a student's program is to be tested, and not our own game. */
export const targetFlags = {
  project: pathFlag('PATH', 'Find, build and test the program in a folder or zip'),
  each: pathFlag('PATH', 'Mark a class, from a folder or a zip of submissions'),
  program: textFlag('COMMAND', 'a command', 'Start the program with this command'),
};

/** These flags can be used only together with one of those above. */
export const programFlags = {
  build: textFlag('COMMAND', 'a command', 'Build it with this, such as "javac *.java"'),
  input: repeatableFlag('TEXT', 'Answer an opening question; give it once for each'),
};

const mapName: Flag<string> = {
  help: `Island: the map's file name (default: ${defaultMapName})`,
  value: {
    placeholder: 'NAME',
    expected: 'a file name of letters, digits, dots, dashes and underscores',
    parse: (text) => (/^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(text) ? text : undefined),
  },
};

export const islandTestFlags = {
  mapName,
  strict: switchFlag('Island: allow only one reading of the rules'),
  ...ruleFlags,
  threads: sharedFlags.threads,
};

export const testFlags = {
  ...targetFlags,
  ...programFlags,
  student: textFlag('NAME', 'a name', 'Mark only this student of the class'),
  only: textFlag('WORDS', 'some words', 'Run only the tests with these words in their names'),
  skip: repeatableFlag('REQUIREMENT', 'Waive a requirement; give it once for each'),
  timeout: countFlag(
    3600,
    `Limit for a reply (default: ${defaultReplySeconds}) or an island (${defaultRunSeconds})`,
    'SECONDS',
  ),
  json: sharedFlags.json,
  junit: sharedFlags.junit,
  csv: sheetFlag('student', 'passed'),
  reports: pathFlag('FOLDER', "Write each student's own report into this folder"),
  ...islandTestFlags,
};

export type TestOptions = Options<typeof testFlags>;
