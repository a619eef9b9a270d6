// The state of the Check screen, which offers `test coffee`, `test island` and `verify` in the app.
import type { Message, Step } from '@/core/state/reducer';
import type { Row } from '@/core/text/span';
import type { Island } from '@/features/island/model/map/island';
import type { Diagnosis } from '@/features/verify/model/diagnosis';
import type { Marks } from './requirements';

/** What the user has chosen. The fields of the other subjects are kept, but not used. */
export type CheckSettings = {
  /** A program of one of the two assignments, or the results files of a Mouse Island. */
  readonly subject: 'coffee' | 'island' | 'results';
  /** The folder or zip of one program, or of a class. */
  readonly place?: { readonly path: string; readonly isClass: boolean };
  /** Without a command, the program is detected. */
  readonly command?: string | undefined;
  readonly build?: string | undefined;
  /** The answer to the program's opening question. */
  readonly input?: string | undefined;
  /** The path of a results file, or of a folder of them. */
  readonly results?: string | undefined;
  readonly map?: { readonly island: Island; readonly path: string | undefined };
  readonly strict?: boolean;
  readonly pool?: boolean;
};

export type CheckOutcome =
  | { readonly students: readonly Marks[]; readonly ignored: readonly string[] }
  | { readonly diagnoses: readonly Diagnosis[] };

export type CheckPage =
  /** The notice says why the last run failed, or where the exam island was written. */
  | { readonly kind: 'form'; readonly notice?: Message }
  /** `lines` are the tests that have finished. */
  | {
      readonly kind: 'progress';
      readonly share: number;
      readonly title: string;
      readonly lines: readonly Row[];
    }
  | { readonly kind: 'outcome'; readonly outcome: CheckOutcome };

export type CheckState = { readonly settings: CheckSettings; readonly page: CheckPage };

export type CheckAction =
  /** Both of these cancel a run in progress, and discard the last outcome. */
  | { readonly type: 'edit' | 'run'; readonly change?: Partial<CheckSettings> }
  | { readonly type: 'write exam' }
  /** The store dispatches this while it carries out an effect. */
  | { readonly type: 'show'; readonly page: CheckPage };

export type CheckEffect = {
  readonly type: 'run' | 'cancel' | 'write exam';
  readonly settings: CheckSettings;
};

/** The first setting that must still be given before the tests can run. */
export function missingSetting(settings: CheckSettings): 'place' | 'results' | 'map' | undefined {
  const required =
    settings.subject === 'results' ? (['results', 'map'] as const) : (['place'] as const);
  return required.find((name) => settings[name] === undefined);
}

export function reduceCheck(state: CheckState, action: CheckAction): Step<CheckState, CheckEffect> {
  if (action.type === 'show') return { state: { ...state, page: action.page } };
  if (action.type === 'write exam')
    return { state, effects: [{ type: 'write exam', settings: state.settings }] };
  const settings = { ...state.settings, ...action.change };
  const type = action.type === 'run' && !missingSetting(settings) ? 'run' : 'cancel';
  return { state: { settings, page: { kind: 'form' } }, effects: [{ type, settings }] };
}
