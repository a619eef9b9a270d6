import { type Message, say, type Step } from '@/core/state/reducer';
import type { Island } from '@/features/island/model/map/island';
import type { Diagnosis, DiagnosisProgress } from './diagnosis';

export type MapFile = { readonly island: Island; readonly path: string | undefined };

/** What is to be diagnosed. */
export type VerifySubject = {
  /** A file, or a folder of them. */
  readonly results?: string | undefined;
  readonly map?: MapFile;
  readonly strict?: boolean;
  readonly pool?: boolean;
};

/** `verify` in the app: what has been chosen, and what has come of it. */
export type VerifyState = {
  readonly subject: VerifySubject;
  /** Present while the files are being tested. */
  readonly progress?: DiagnosisProgress;
  /** The worst first. */
  readonly diagnoses?: readonly Diagnosis[];
  readonly failure?: string;
  /** What came of writing the exam island. */
  readonly note?: Message;
};

export type VerifyAction =
  /** Each of these two puts an end to the work in hand and to its outcome. */
  | { readonly type: 'choose' | 'diagnose'; readonly change?: VerifySubject }
  | { readonly type: 'write exam' }
  // The answers to requests:
  | { readonly type: 'exam written'; readonly map: MapFile & { readonly path: string } }
  | { readonly type: 'exam refused'; readonly cause: string }
  | { readonly type: 'progress'; readonly progress: DiagnosisProgress }
  | { readonly type: 'diagnosed'; readonly diagnoses: readonly Diagnosis[] }
  | { readonly type: 'failed'; readonly failure: string };

export type VerifyEffect =
  | (VerifySubject & { readonly type: 'diagnose'; readonly results: string; readonly map: MapFile })
  | { readonly type: 'cancel' }
  | { readonly type: 'write exam' };

export function reduceVerify(
  state: VerifyState,
  action: VerifyAction,
): Step<VerifyState, VerifyEffect> {
  switch (action.type) {
    case 'choose':
    case 'diagnose': {
      const subject = { ...state.subject, ...action.change };
      const { results, map } = subject;
      if (action.type === 'choose' || results === undefined || !map) {
        return { state: { subject }, effects: [{ type: 'cancel' }] };
      }
      return {
        state: { subject, progress: { share: 0, filesDone: 0, files: 0 } },
        effects: [{ ...subject, type: 'diagnose', results, map }],
      };
    }
    case 'write exam':
      return { state, effects: [action] };
    case 'exam written': {
      const subject = { map: action.map, ...state.subject };
      return { state: { subject, note: say(`The exam island is in ${action.map.path}.`, 'good') } };
    }
    case 'exam refused':
      return { state: { subject: state.subject, note: say(action.cause, 'bad') } };
    case 'progress':
      return { state: { ...state, progress: action.progress } };
    case 'diagnosed':
      return { state: { subject: state.subject, diagnoses: action.diagnoses } };
    case 'failed':
      return { state: { subject: state.subject, failure: action.failure } };
  }
}
