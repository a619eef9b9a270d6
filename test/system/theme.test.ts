import { WriteStream } from 'node:tty';
import { expect, test } from 'vitest';
import { colourSupportOf } from '@/system/process/display';
import { createTheme } from '@/system/process/theme';
import { parseBackground } from '@/ui/terminal/full-screen';
import { contrast } from '../support/colours';

const backgrounds = {
  dark: ['#000000', '#1e1e1e', '#282c34', '#002b36'],
  light: ['#ffffff', '#eeeeee', '#fdf6e3'],
  unknown: ['#000000', '#ffffff'],
};

test.each(Object.keys(backgrounds))(
  'on a background that is %s, text has 4.5:1 or more',
  (kind) => {
    for (const colours of ['rich', 'true'] as const) {
      const { colourOf } = createTheme(colours, false, kind);
      for (const tone of ['dim', 'accent', 'good', 'bad', 'warn', 'info'] as const) {
        for (const back of backgrounds[kind]) {
          expect(contrast(colourOf(tone)!, back), `${tone} on ${back}`).toBeGreaterThanOrEqual(4.5);
        }
      }
    }
  },
);

test("the background colour is read from the terminal's reply", () => {
  expect(
    [']11;rgb:fdfd/f6f6/e3e3\x07', ']11;rgb:00/2b/36\x1b\\', '[?1;2c'].map(parseBackground),
  ).toEqual(['light', 'dark', undefined]);
});

test.each([
  ['alacritty', 'true'],
  ['foot', 'true'],
  ['wezterm', 'true'],
  ['screen-256color', 'rich'],
  ['xterm', 'basic'],
  ['dumb', 'none'],
])('TERM=%s has the colours "%s"', (TERM, colours) => {
  const stream = { isTTY: true, getColorDepth: WriteStream.prototype.getColorDepth };
  expect(colourSupportOf(stream, { TERM })).toBe(colours);
});
