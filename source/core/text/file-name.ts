import { trimTrailing } from './text';

const maxLength = 40;

/**
 * Turns a title into the name of a file or a folder, such as "roses-café". Only letters and digits
 * are kept, so the name cannot act as a path. `noun` says what is being named, such as "world".
 */
export function fileNameFor(title: string, noun: string): string {
  const words = title
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  const name = trimTrailing([...(words ?? [noun]).join('-')].slice(0, maxLength).join(''), '-');
  // Windows reserves these names for devices.
  return /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/.test(name) ? `${name}-${noun}` : name;
}
