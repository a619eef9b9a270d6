import type { Message } from '@/core/state/reducer';

/** Writes a game's messages as readable text, with a blank line before each command. */
export const writeTranscript = (messages: readonly Message[]): string =>
  messages.map(({ kind, text }) => (kind === 'echo' ? `\n> ${text}\n` : `${text}\n`)).join('');
