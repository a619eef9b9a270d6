// The lines of the Check form, and the dialogs and pickers that they open.
import { basename, resolve } from 'node:path';
import { printable, quote } from '@/core/text/text';
import type { AppContext } from '@/features/feature';
import { pickIsland } from '@/features/island/ui/screens';
import { pickResults } from '@/features/verify/ui/pick-results';
import { statOf } from '@/system/files/paths';
import { splitUnlessShellNeeded } from '@/system/process/command-line';
import { causeOf } from '@/system/process/exit';
import type { MenuItem } from '@/ui/components/menu/use-menu-keys';
import { askPath } from '@/ui/navigation/questions';
import { defaultMapName } from '../io/flags';
import type { CheckStore } from '../io/open-check';
import { type CheckSettings, missingSetting } from '../model/check';

export type CheckContext = { readonly app: AppContext; readonly store: CheckStore };

export type Field = MenuItem & { readonly about: string };

export const subjectNames = {
  coffee: 'Coffee Maker Quest',
  island: 'Mouse Island',
  results: 'Results of Mouse Island',
};

/** An empty line accepts the offered answer, so clearing an optional answer needs its own sign. */
const none = '-';

function commandError(command: string): string | undefined {
  try {
    return void splitUnlessShellNeeded(command);
  } catch (error) {
    return causeOf(error);
  }
}

export const settingsOf = ({ store }: CheckContext): CheckSettings =>
  store.snapshot().state.settings;

const questions = {
  command: [
    'Command',
    `Type the command that starts the program, such as java Main, or ${none} to have it found.`,
  ],
  build: ['Build', `Type a command such as javac *.java, or ${none} for the default.`],
  input: ['Reply', `Type the reply to your program's first question, or ${none} for the default.`],
} as const;

function askText(context: CheckContext, name: keyof typeof questions): void {
  const [title, text] = questions[name];
  const answer = (typed: string): string | void =>
    (name === 'input' ? undefined : commandError(typed)) ??
    context.store.edit({ [name]: typed === none ? undefined : typed });
  const defaultValue = settingsOf(context)[name];
  context.app.navigator.ask({ kind: 'question', title, text, defaultValue, answer });
}

function askPlace({ app }: CheckContext, isClass: boolean, next: CheckStore['edit']): void {
  const noun = isClass ? "the class's folder or zip" : "your project's folder or zip";
  const take = (path: string): string | void =>
    statOf(path) ? next({ place: { path, isClass } }) : `${quote(path)} does not exist.`;
  app.navigator.ask({ ...askPath(noun, take), defaultValue: isClass ? undefined : '.' });
}

function askWhose(context: CheckContext, next: CheckStore['edit']): void {
  context.app.navigator.ask({
    kind: 'choice',
    title: 'Whose work?',
    text: 'A class is a folder or a zip that holds a submission from each student.',
    items: [
      { label: 'One project', choose: () => askPlace(context, false, next) },
      { label: 'A class', choose: () => askPlace(context, true, next) },
    ],
  });
}

/** Each picker goes on to the next missing setting, and the last one starts the run. */
export function askForSetting(context: CheckContext, name: 'place' | 'results' | 'map'): void {
  const next: CheckStore['edit'] = (change) => run(context, change);
  if (name === 'place') askWhose(context, next);
  else if (name === 'results') pickResults(context.app, (results) => next({ results }));
  else pickIsland(context.app, ({ value, path }) => next({ map: { island: value, path } }));
}

/** Starts the run, or asks for a setting that is still missing. */
export function run(context: CheckContext, change?: Partial<CheckSettings>): void {
  context.store.edit(change);
  const missing = missingSetting(settingsOf(context));
  if (missing) askForSetting(context, missing);
  else void context.store.run();
}

function programFields(context: CheckContext): Field[] {
  const { subject, place, command, build, input } = settingsOf(context);
  const mapHint =
    subject === 'island' ? ` In it, {map} stands for the map's file, ${defaultMapName}.` : '';
  const placeField = (isClass: boolean): Pick<Field, 'detail' | 'choose'> => ({
    detail: place?.isClass === isClass ? printable(basename(resolve(place.path))) : 'choose…',
    choose: () => askPlace(context, isClass, context.store.edit),
  });
  return [
    {
      label: 'Project',
      about: 'The folder or zip of one program, in Java, Python, C or C++.',
      ...placeField(false),
    },
    {
      label: 'Class',
      about: 'A folder or zip of submissions, such as a download from Canvas or Moodle.',
      ...placeField(true),
    },
    {
      label: 'Start',
      detail: printable(command ?? 'automatic'),
      about: `A command that starts the program, in any language.${mapHint}`,
      choose: () => askText(context, 'command'),
    },
    {
      label: 'Build',
      detail: printable(build ?? (command === undefined ? 'automatic' : 'nothing')),
      about: 'A command to run first, if the program must be compiled.',
      choose: () => askText(context, 'build'),
    },
    {
      label: 'Reply',
      detail: printable(input ?? (subject === 'island' ? defaultMapName : 'nothing')),
      about: 'What to type if your program starts with a question, such as your name.',
      choose: () => askText(context, 'input'),
    },
  ];
}

function resultsFields(context: CheckContext): Field[] {
  const settings = settingsOf(context);
  const fileName = (path?: string): string => (path ? printable(basename(path)) : 'choose…');
  const toggle = (name: 'strict' | 'pool'): Pick<Field, 'detail' | 'choose'> => ({
    detail: settings[name] ? 'on' : 'off',
    choose: () => context.store.edit({ [name]: !settings[name] }),
  });
  return [
    {
      label: 'Results',
      detail: fileName(settings.results),
      about: 'The file that the program wrote, or a folder with the files of a class.',
      choose: () => askForSetting(context, 'results'),
    },
    {
      label: 'Map',
      detail: fileName(settings.map?.path),
      about: 'The island that the program ran on.',
      choose: () => askForSetting(context, 'map'),
    },
    {
      label: 'Strict',
      about:
        "The assignment can be read in several ways. When this is on, only the default rules and the map's number of simulations pass.",
      ...toggle('strict'),
    },
    {
      label: 'Pool',
      about:
        'When this is on, the files are runs of one program, and are added up for a more precise test.',
      ...toggle('pool'),
    },
    {
      label: 'Get exam',
      key: 'e',
      about: 'Writes exam.txt, the map to run your program on. It never overwrites a file.',
      choose: context.store.getExam,
    },
  ];
}

function askSubject(context: CheckContext): void {
  const subjects = Object.keys(subjectNames) as CheckSettings['subject'][];
  context.app.navigator.ask({
    kind: 'choice',
    title: 'What to check',
    text: 'Choose the assignment that your program solves. If you have only the file that a Mouse Island wrote, choose its results.',
    selected: subjects.indexOf(settingsOf(context).subject),
    items: subjects.map((subject) => ({
      label: subjectNames[subject],
      choose: () => context.store.edit({ subject }),
    })),
  });
}

function describeRun({ subject, place, command }: CheckSettings): string {
  if (subject === 'results')
    return 'Says whether a correct program could have written the results.';
  if (!place) return 'Asks for a folder or a zip, and tests the programs in it.';
  const program = command ?? (place.isClass ? "each student's program" : 'the program');
  return `Runs ${printable(program)} many times, and checks it as ${subjectNames[subject]}.`;
}

export function fieldsOf(context: CheckContext): Field[] {
  const settings = settingsOf(context);
  const { subject } = settings;
  return [
    { label: 'Run', about: describeRun(settings), choose: () => run(context) },
    {
      label: 'What',
      detail: { coffee: 'Coffee Maker', island: 'Mouse Island', results: 'Results file' }[subject],
      about: 'A Coffee Maker Quest, a Mouse Island, or only the results of a Mouse Island.',
      choose: () => askSubject(context),
    },
    ...(subject === 'results' ? resultsFields(context) : programFields(context)),
  ];
}
