// Combines frames into one SVG. It is animated with CSS, because an <img> cannot run scripts.
import { background, cell } from './shapes.js';

const margin = 12;

const styles = [
  `text{font:13.3px 'DejaVu Sans Mono',Menlo,Consolas,monospace}`,
  '.bold text{font-weight:bold}',
  '.blocks{stroke-width:8;shape-rendering:crispEdges}',
  '.dots{stroke-width:2.8;stroke-linecap:round;stroke-dasharray:.01 3.99}',
];

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(keyOf(item))) groups.set(keyOf(item), []);
    groups.get(keyOf(item)).push(item);
  }
  return [...groups.values()];
}

function elementOf(shapes) {
  const [{ kind, colour }] = shapes;
  const contents = shapes.map(({ content }) => content).join('');
  return kind === 'blocks' || kind === 'dots'
    ? `<path class="${kind}" stroke="${colour}" d="${contents}"/>`
    : `<g class="${kind}" fill="${colour}">${contents}</g>`;
}

/** Lists each distinct shape once. `shows` has a digit for each frame: 1 if the shape is visible. */
function distinctShapes(frames) {
  const all = frames.flatMap(({ shapes }, frame) => shapes.map((shape) => ({ ...shape, frame })));
  return grouped(all, ({ kind, colour, content }) => kind + colour + content).map((same) => ({
    ...same[0],
    shows: frames.map((_, index) => Number(same.some(({ frame }) => frame === index))).join(''),
  }));
}

/** Frames are `{ shapes, seconds }`. Where animation is off, the frame at index `still` is shown. */
export function svgOf({ cols, rows }, frames, still = 0) {
  let total = 0;
  const starts = frames.map(({ seconds }) => (total += seconds) - seconds);
  const names = new Map();
  const layers = grouped(
    distinctShapes(frames),
    ({ kind, shows }) => `${kind === 'blocks'} ${shows}`,
  )
    .sort(([a], [b]) => Number(b.kind === 'blocks') - Number(a.kind === 'blocks'))
    .map((shapes) => {
      const [{ shows }] = shapes;
      const drawn = grouped(shapes, ({ kind, colour }) => kind + colour)
        .map(elementOf)
        .join('');
      if (!shows.includes('0')) return drawn;
      if (!names.has(shows)) names.set(shows, `f${names.size}`);
      return `<g style="animation-name:${names.get(shows)}"${shows[still] === '1' ? '' : ' opacity="0"'}>${drawn}</g>`;
    });
  const keyframes = [...names].map(([shows, name]) => {
    const changes = [...shows].flatMap((digit, frame) =>
      digit === shows[frame - 1]
        ? []
        : `${Number(((100 * starts[frame]) / total).toFixed(2))}%{opacity:${digit}}`,
    );
    return `@keyframes ${name}{${changes.join('')}}`;
  });
  const playing = `@media (prefers-reduced-motion:no-preference){svg>g{animation:${total.toFixed(2)}s step-end infinite}}`;
  const [width, height] = [cols * cell.width + 2 * margin, rows * cell.height + 2 * margin];
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${-margin} ${-margin} ${width} ${height}">`,
    `<style>${[...styles, ...(names.size > 0 ? [playing, ...keyframes] : [])].join('\n')}</style>`,
    `<rect x="${-margin}" y="${-margin}" ${size} rx="8" fill="${background}"/>`,
    ...layers,
    '</svg>\n',
  ].join('\n');
}
