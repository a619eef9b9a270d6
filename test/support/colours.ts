/** Takes `#rrggbb`, or Ink's `ansi256(n)` from 16 on. */
function channelsOf(colour: string) {
  if (colour.startsWith('#')) return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const index = parseInt(colour.slice('ansi256('.length));
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map(
    (place) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6],
  );
}

function luminance(colour: string) {
  const [red, green, blue] = channelsOf(colour).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG 2 defines it. */
export function contrast(a: string, b: string) {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}
