// The state of the Check screen, which offers `test coffee`, `test island` and `verify` in the app.
import { type Message, say, type Step } from '@/core/state/reducer';
import type { Island } from '@/features/island/model/map/island';
import type { Diagnosis } from '@/features/verify/model/diagnosis';
import type { Marks } from './requirements';
import type { TestResult } from './suite';

type MapFile = { readonly island: Island; readonly path: string | undefined };

/** What the user has chosen. The fields of the other subjects are kept, but not used. */
export type CheckSettings = {
  /** A program of one of the two assignments, or the results files of a Mouse Island. */
  readonly subject: 'coffee' | 'island' | 'results';
  readonly folder: string;
  readonly command?: string | undefined;
  readonly build?: string | undefined;
  /** The answer to the program's opening question. */
  readonly input?: string | undefined;
  /** The path of a results file, or of a folder of them. */
  readonly results?: string | undefined;
  readonly map?: MapFile;
  readonly strict?: boolean;
  readonly pool?: boolean;
};

export type CheckProgress = { readonly share: number; readonly text: string };

export type CheckOutcome =
  { readonly students: readonly Marks[] } | { readonly diagnoses: readonly Diagnosis[] };

export type CheckState = {
  readonly settings: CheckSettings;
  /** Present while the tests run. */
  readonly run?: CheckProgress & { readonly finishedTests: readonly TestResult[] };
  readonly outcome?: CheckOutcome;
  /** Shown on the form: why the last run failed, or where the exam island was written. */
  readonly notice?: Message;
};

export type CheckAction =
  /** Both of these cancel a run in progress, and discard the last outcome. */
  | { readonly type: 'edit' | 'run'; readonly change?: Partial<CheckSettings> }
  | { readonly type: 'write exam' }
  // The store dispatches the rest while it carries out an effect.
  | { readonly type: 'exam written'; readonly map: MapFile }
  | { readonly type: 'progress'; readonly progress: CheckProgress }
  | { readonly type: 'test finished'; readonly result: TestResult }
  | { readonly type: 'finished'; readonly outcome: CheckOutcome }
  | { readonly type: 'failed'; readonly reason: string };

export type CheckEffect =
  | { readonly type: 'run'; readonly settings: CheckSettings }
  | { readonly type: 'cancel' }
  | { readonly type: 'write exam' };

/** The first setting that must still be given before the tests can run. */
export function missingSetting(settings: CheckSettings): 'command' | 'results' | 'map' | undefined {
  const required =
    settings.subject === 'results' ? (['results', 'map'] as const) : (['command'] as const);
  return required.find((name) => settings[name] === undefined);
}

export function reduceCheck(state: CheckState, action: CheckAction): Step<CheckState, CheckEffect> {
  const { settings, run } = state;
  switch (action.type) {
    case 'edit':
    case 'run': {
      const changed = { ...settings, ...action.change };
      if (action.type === 'edit' || missingSetting(changed)) {
        return { state: { settings: changed }, effects: [{ type: 'cancel' }] };
      }
      return {
        state: { settings: changed, run: { share: 0, text: 'Testing', finishedTests: [] } },
        effects: [{ type: 'run', settings: changed }],
      };
    }
    case 'write exam':
      return { state, effects: [action] };
    case 'exam written': {
      const notice = say(`The exam island is in ${action.map.path}.`, 'good');
      // The exam becomes the map, unless the user has already chosen one.
      return { state: { settings: { map: action.map, ...settings }, notice } };
    }
    case 'progress':
      return { state: { settings, run: run && { ...run, ...action.progress } } };
    case 'test finished': {
      const finishedTests = [...(run?.finishedTests ?? []), action.result];
      return { state: { settings, run: run && { ...run, finishedTests } } };
    }
    case 'finished':
      return { state: { settings, outcome: action.outcome } };
    case 'failed':
      return { state: { settings, notice: say(action.reason, 'bad') } };
  }
}
