// Drives the author's commands through the adventure's store, with no screen.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { adventureGame } from '@/features/adventure/io/game';
import { loadWorld } from '@/features/adventure/io/worlds';
import type { TextGameHost } from '@/text-game/model/conversation';
import { scratch, textOf } from './files';

export const [map, items, story] = ['StartingMap.txt', 'StartingItems.txt', 'StartingStory.txt'];

export const bytesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'hex')]),
  );

export function copyOf(world: string) {
  const folder = scratch();
  cpSync(world, folder, { recursive: true });
  return folder;
}

/** The author's mode on a folder. A line answers the form's question, if one is asked. */
export function authoring(folder: string) {
  const host = {
    printAfterExit() {},
    whenIdle: (task) => task(),
    recordPlan: () => 'a.plan',
  } as unknown as TextGameHost;
  const store = adventureGame.open({ ...loadWorld({ place: folder }), path: folder }, host, {
    seed: '1',
    watch: true,
  });
  onTestFinished(() => store.close!(false));
  const question = () => {
    const { mode } = store.snapshot().state;
    return mode.name === 'asking' ? mode.question : undefined;
  };
  function type(...lines: string[]) {
    for (const text of lines) store.dispatch({ type: question() ? 'answer' : 'line', text });
    return (
      question()?.text ??
      store
        .snapshot()
        .messages.map(({ text }) => text)
        .join('\n')
    );
  }
  return {
    store,
    type,
    question,
    game: () => store.snapshot().state.timeline!.present,
    text: (name: string) => textOf(join(folder, name)),
    save: (name: string, text: string) => writeFileSync(join(folder, name), text),
    folder,
  };
}

export const twoRooms = '1~Hall~False~0,2,0,0~Bare.\n2~Loft~False~0,0,0,1~Dusty.\n';
export const inWorld = (files: Record<string, string | Uint8Array>) =>
  authoring(scratch({ [map]: twoRooms, ...files }));
