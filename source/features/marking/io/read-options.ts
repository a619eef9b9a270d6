// Turns the command line of `test` into an assignment, and refuses flags that do not fit together.
import { accepted, mergeProblems, type Parsed, refusal } from '@/core/reading/problem';
import { didYouMean } from '@/core/text/nearest';
import { quote } from '@/core/text/text';
import { rulesIn } from '@/features/island/io/flags';
import { flagSpelling } from '@/system/cli/flags';
import { printNotice } from '@/system/cli/outputs';
import { guessKind } from '@/system/files/file-kinds';
import { isFolder, statOf } from '@/system/files/paths';
import { readSource } from '@/system/files/read-file';
import { splitUnlessShellNeeded } from '@/system/process/command-line';
import { Failure } from '@/system/process/exit';
import { isChosen } from '../model/run-suite';
import { requirementsOf } from '../model/suite';
import { planKind } from '../plans/io/file-kind';
import { loadPlan, plansIn } from '../plans/io/load-plan';
import { builtInPlan } from '../plans/io/named-games';
import type { ProgramSettings } from '../runner/find-launch';
import { islandTestFlags, programFlags, targetFlags, type TestOptions } from './flags';
import { type Assignment, loadAssignment, type SuiteSource } from './mark';
import { findClass, type Student, studentAt, studentNamed } from './students';

/** "island" means the built-in tests, unless it is the name of a plan or of a folder of plans. */
function isBuiltInIsland(operand: string): boolean {
  if (operand !== 'island') return false;
  if (isFolder(operand)) return plansIn(operand).length === 0;
  const source = statOf(operand)?.isFile() ? readSource(operand).value : undefined;
  return !source || guessKind(source)?.name !== planKind.name;
}

function loadOperand(operand: string): Parsed<SuiteSource>[] {
  if (isBuiltInIsland(operand)) return [accepted('island')];
  // A file called "coffee" is ignored, because it is probably the program under test.
  if (operand === 'coffee') return [loadPlan(builtInPlan)];
  const paths = isFolder(operand) ? plansIn(operand) : [operand];
  if (paths.length === 0) return [refusal(operand, 'this folder holds no .plan file')];
  return paths.map(loadPlan);
}

/** The name of the first of these flags that the user gave, if any. */
const firstGiven = (flags: object, options: TestOptions): string | undefined =>
  Object.keys(flags).find((name) => name in options);

function checkFlags(options: TestOptions, hasIsland: boolean): void {
  const programFlag = firstGiven(programFlags, options);
  const islandFlag = firstGiven(islandTestFlags, options);
  if (islandFlag && !hasIsland) {
    throw new Failure(`${flagSpelling(islandFlag)} is only for "mice-tui test island".`);
  }
  if (!firstGiven(targetFlags, options) && (hasIsland || programFlag)) {
    const what = programFlag ? flagSpelling(programFlag) : '"test island"';
    throw new Failure(
      `${what} needs a program to test. Add --project . for the one in this folder.`,
    );
  }
  if (options.each !== undefined && options.project !== undefined) {
    throw new Failure('Give --project for one program or --each for a class, but not both.');
  }
  if (options.student !== undefined && options.each === undefined) {
    throw new Failure('--student needs --each, with the folder or zip of the class.');
  }
  // Splitting throws on an unclosed quote. If that were found later, it would fail every student.
  for (const command of [options.program, options.build]) {
    if (command !== undefined) splitUnlessShellNeeded(command);
  }
}

function checkOnlyAndSkip(assignment: Assignment): void {
  const names = assignment.tests.map(({ name }) => name);
  const ids = new Set(names.flatMap(requirementsOf));
  const unknown = assignment.skip?.find((id) => !ids.has(id));
  if (unknown !== undefined) {
    throw new Failure(`No test has the requirement ${quote(unknown)}.${didYouMean(unknown, ids)}`);
  }
  if (!names.some((name) => isChosen(name, assignment))) {
    throw new Failure(`No test has ${quote(assignment.only!)} in its name.`);
  }
}

/** Undefined if our own games are to be tested. */
function programFrom(options: TestOptions): ProgramSettings | undefined {
  const { program: command, build, input: inputs = [], timeout: seconds } = options;
  return firstGiven(targetFlags, options) ? { command, build, inputs, seconds } : undefined;
}

export async function studentsFrom(options: TestOptions): Promise<Student[]> {
  const { each, project = '.', student } = options;
  if (each === undefined) return [studentAt(project)];
  const { students, ignored } = await findClass(each, options);
  if (student !== undefined) return [studentNamed(students, student)];
  for (const name of ignored) printNotice(`${name} is not marked, because it is not a program.`);
  return students;
}

/** There is no assignment if one of the plans has an error. */
export async function assignmentFrom(options: TestOptions): Promise<Parsed<Assignment>> {
  const loaded = options.paths.flatMap(loadOperand);
  const problems = mergeProblems(loaded);
  if (loaded.some(({ value }) => !value)) return { ...problems, value: undefined };
  const sources = loaded.map(({ value }) => value!);
  checkFlags(options, sources.includes('island'));
  const skip = options.skip?.flatMap((ids) => ids.toUpperCase().split(/[\s,]+/)).filter(Boolean);
  const settings = { ...options, skip, rules: rulesIn(options) };
  const assignment = await loadAssignment(sources, programFrom(options), settings);
  checkOnlyAndSkip(assignment);
  return { ...problems, value: assignment };
}
