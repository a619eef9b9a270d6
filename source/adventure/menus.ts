import { refuse } from '../core/state/reducer';
import { say } from '../core/state/message';
import { tellProblems } from '../core/reading/problem';
import { fold, listOf } from '../core/text/text';
import { beginWorld, resume } from './begin';
import { summaryOf } from './describe';
import { offeredSaveName, saveNameFault } from './save-name';
import type { Mode, SaveEntry, Session, SessionStep } from './session-types';

export type Choice = {
  readonly label: string;
  readonly detail?: string;
  readonly time?: string;
  readonly isDamaged?: boolean;
  readonly choose: (session: Session) => SessionStep;
};

export const toMode = (session: Session, mode: Mode): Session => ({ ...session, mode });

function newGame(session: Session): SessionStep {
  const world = session.world.value;
  if (!world) return { state: session, says: tellProblems(session.world) };
  return beginWorld(session, { ...world, visited: world.visited.map(() => false) });
}

function askName(session: Session): SessionStep {
  if (!session.timeline) return refuse(session, 'There is no game to save yet.');
  return {
    state: toMode(session, { name: 'naming', offered: offeredSaveName(session.timeline.present) }),
  };
}

export const mainMenu: readonly Choice[] = [
  { label: 'New Game', choose: newGame },
  { label: 'Continue a Saved Game', choose: (state) => ({ state, requests: [{ type: 'list' }] }) },
  { label: 'Save Current Game', choose: askName },
  { label: 'Quit the Game', choose: (state) => ({ state, requests: [{ type: 'quit' }] }) },
];

export const load = (state: Session, path: string): SessionStep => ({
  state,
  requests: [{ type: 'load', path }],
});

export function continueMenu({ timeline }: Session, saves: readonly SaveEntry[]): Choice[] {
  return [
    ...(timeline
      ? [{ label: 'Game in progress', detail: summaryOf(timeline.present), choose: resume }]
      : []),
    ...saves.map(({ name, summary, time, isDamaged, path }) => ({
      label: name,
      detail: summary,
      time,
      isDamaged,
      choose: (session: Session) => load(session, path),
    })),
  ];
}

const choiceFor = (choices: readonly Choice[], line: string): Choice | undefined =>
  /^\d+$/.test(line) ? choices[Number(line) - 1] : undefined;

function save(session: Session, saveName: string, replace: boolean): SessionStep {
  const game = session.timeline!.present;
  return { state: session, requests: [{ type: 'save', saveName, game, replace }] };
}

/** A line typed, or a choice made, anywhere but in the game itself. */
export function answerMenu(session: Session, typed: string): SessionStep {
  const { mode } = session;
  const line = typed.trim();
  switch (mode.name) {
    case 'continue': {
      if (line === '') return { state: toMode(session, { name: 'menu' }) };
      const choices = continueMenu(session, mode.saves);
      const choice =
        choiceFor(choices, line) ?? choices.find(({ label }) => fold(label) === fold(line));
      return choice ? choice.choose(session) : load(session, line);
    }
    case 'naming': {
      const saveName = line === '' ? mode.offered : line.replace(/\.txt$/i, '');
      const fault = saveNameFault(saveName);
      return fault ? refuse(session, fault) : save(session, saveName, false);
    }
    case 'overwrite':
      if (['y', 'yes'].includes(fold(line))) return save(session, mode.saveName, true);
      return { ...askName(session), says: [say('Nothing was replaced.', 'note')] };
    default: {
      if (line === '' || fold(line) === 'r') return resume(session);
      const numbers = listOf(
        mainMenu.map((_, index) => String(index + 1)),
        'or',
      );
      return choiceFor(mainMenu, line)?.choose(session) ?? refuse(session, `Choose ${numbers}.`);
    }
  }
}
