const standIns: Record<string, string> = {
  '-': '─–—−╴╶┄',
  '=': '═━',
  '|': '│║╵╷',
  '+': '┌┐└┘╭╮╰╯├┤┬┴±',
  '#': '╔╗╚╝╟╢╤╧█▉▊▋▌▍▎▏▀▄▓',
  '.': '·…░',
  ':': '▒',
  '*': '•⠒',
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
  Object.entries(standIns).flatMap(([ascii, glyphs]) =>
    [...glyphs].map((glyph) => [glyph, ascii] as const),
  ),
);

/** Swaps the app's own glyphs one for one, so that no pane needs to know of `--ascii`. */
export function toAscii(frame: string): string {
  return frame.replace(
    /[^\0-\x7f]/g,
    (glyph) => asciiFor.get(glyph) ?? (/[\u2500-\u259f]/.test(glyph) ? '+' : glyph),
  );
}
