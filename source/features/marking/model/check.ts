// The state of the Check screen, which offers `test coffee`, `test island` and `verify` in the app.
import type { Message } from '@/core/state/reducer';
import type { Row } from '@/core/text/span';
import type { Island } from '@/features/island/model/map/island';
import type { Diagnosis } from '@/features/verify/model/diagnosis';
import type { Marks } from './requirements';

/** What the user has chosen. The fields of the other subjects are kept, but not used. */
export type CheckSettings = {
  /** What is checked: a program for one of the two assignments, or Mouse Island's results files. */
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
  /** `share` goes from 0 to 1. `lines` lists the tests or the students that are finished. */
  | {
      readonly kind: 'progress';
      readonly share: number;
      readonly title: string;
      readonly lines: readonly Row[];
    }
  | { readonly kind: 'outcome'; readonly outcome: CheckOutcome };

export type CheckState = { readonly settings: CheckSettings; readonly page: CheckPage };

/** The first setting that must still be given before the tests can run. */
export function missingSetting(settings: CheckSettings): 'place' | 'results' | 'map' | undefined {
  const required =
    settings.subject === 'results' ? (['results', 'map'] as const) : (['place'] as const);
  return required.find((name) => settings[name] === undefined);
}
