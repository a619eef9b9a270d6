/** Each ASCII character, with the glyphs that it replaces under `--ascii`. */
const replacements: Record<string, string> = {
  '-': '─–—−╴╶┄',
  '=': '═━',
  '|': '│║╵╷',
  '+': '┌┐└┘╭╮╰╯├┤┬┴±',
  '#': '╔╗╚╝╟╢╤╧█▉▊▋▌▍▎▏▀▄▓',
  '.': '·…░☆',
  ':': '▒',
  '*': '•⠒★',
  '<': '←«',
  '>': '→›▶»',
  '^': '↑▲',
  v: '↓▼',
  o: '□●',
  O: '◉',
  x: '×',
  '/': '╱',
  '\\': '╲',
};

const asciiFor = new Map(
  Object.entries(replacements).flatMap(([ascii, glyphs]) =>
    [...glyphs].map((glyph) => [glyph, ascii] as const),
  ),
);

/**
 * Replaces the app's glyphs in a finished frame, one character for one. The layout stays the same,
 * so panes do not have to handle `--ascii` themselves.
 */
export function toAscii(frame: string): string {
  return frame.replace(
    /[^\0-\x7f]/g,
    (glyph) => asciiFor.get(glyph) ?? (/[\u2500-\u259f]/.test(glyph) ? '+' : glyph),
  );
}
