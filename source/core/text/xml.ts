import { printableLines } from './text';

/** XML cannot represent half of a surrogate pair, U+FFFE or U+FFFF, even as an entity. */
const unwritable = /[\ud800-\udfff\ufffe\uffff]/gu;

const entities: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };

/** Makes a text safe in XML or HTML, as an element's content or an attribute in double quotes. */
export const escapeXml = (text: string): string =>
  printableLines(text)
    .replace(unwritable, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&${entities[character]};`);
