import type { Game } from '../game';

const longestName = 60;
const forbidden = /[/\\:*?"<>|\ufffd]/g;

/** Why a name cannot be a file in the save folder on every system, if it cannot. */
export function saveNameFault(name: string): string | undefined {
  if (name.search(forbidden) >= 0)
    return 'A save name cannot hold / \\ : * ? " < > | or control characters.';
  if (name === '' || name.startsWith('.')) return 'A save name cannot start with a dot.';
  if (name.length > longestName) return `A save name has at most ${longestName} characters.`;
  if (/^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i.test(name))
    return 'Windows keeps that name for a device.';
  return undefined;
}

export function offeredSaveName({ rooms, here }: Game): string {
  const name = [...rooms[here]!.name.slice(0, 200).replace(forbidden, ' ')]
    .slice(0, 30)
    .join('')
    .trim();
  return saveNameFault(name) ? 'My game' : name;
}
