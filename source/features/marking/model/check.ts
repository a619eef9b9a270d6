import type { Step } from '@/core/state/reducer';
import type { Marks } from './requirements';
import type { TestResult } from './suite';

export const checkedGames = { coffee: 'Coffee Maker Quest', island: 'Mouse Island' };

/** The program to check, as the user has described it. */
export type CheckSubject = {
  readonly game: keyof typeof checkedGames;
  readonly folder: string;
  readonly command?: string | undefined;
  readonly build?: string | undefined;
  /** The answer to its opening question. */
  readonly input?: string | undefined;
};

/** `test coffee` and `test island` in the app. */
export type CheckState = {
  readonly subject: CheckSubject;
  /** Present while the tests run. */
  readonly run?: { readonly share: number; readonly results: readonly TestResult[] };
  readonly marks?: Marks;
};

export type CheckAction =
  /** Each of these two puts an end to the work in hand and to its outcome. */
  | { readonly type: 'choose' | 'run'; readonly change?: Partial<CheckSubject> }
  // The answers to a run:
  | { readonly type: 'progress'; readonly share: number }
  | { readonly type: 'result'; readonly result: TestResult }
  | { readonly type: 'marked'; readonly marks: Marks };

export type CheckEffect =
  (CheckSubject & { readonly type: 'run'; readonly command: string }) | { readonly type: 'cancel' };

export function reduceCheck(state: CheckState, action: CheckAction): Step<CheckState, CheckEffect> {
  const { run } = state;
  switch (action.type) {
    case 'choose':
    case 'run': {
      const subject = { ...state.subject, ...action.change };
      const { command } = subject;
      if (action.type === 'choose' || command === undefined) {
        return { state: { subject }, effects: [{ type: 'cancel' }] };
      }
      return {
        state: { subject, run: { share: 0, results: [] } },
        effects: [{ ...subject, type: 'run', command }],
      };
    }
    case 'progress':
      return { state: { ...state, run: run && { ...run, share: action.share } } };
    case 'result':
      return {
        state: { ...state, run: run && { ...run, results: [...run.results, action.result] } },
      };
    case 'marked':
      return { state: { subject: state.subject, marks: action.marks } };
  }
}
