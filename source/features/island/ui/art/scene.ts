import type { Span } from '@/core/text/span';
import { type Point, Tile } from '../../model/map/island';
import { isGround } from '../../model/rules/cells';
import { type Bitmap, cellsOfLayers, spriteOf, textureOf, modulo } from './bitmap';
import type { SpriteName } from './sprites';

export type Sprite = {
  readonly name: SpriteName;
  readonly isMirrored?: boolean;
  /** Swaps x and y after any mirroring, so that a sprite that faced east faces south. */
  readonly isTurned?: boolean;
  /** How far it is from the middle of its tile, measured in tiles. */
  readonly offset?: Point;
};

/** One tile in pixels: the ground, which depends on the tiles around it, and what stands on it. */
export type Scene = {
  readonly point: Point;
  readonly tileAt: (point: Point) => Tile;
  /** The first sprite is drawn on top. */
  readonly sprites: readonly Sprite[];
};

/** The width in pixels of the smallest sprite. Smaller tiles show letters on pixel-art ground. */
export const smallestSprite = 6;

const neighbourSteps = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));
const [grass, waves] = [textureOf('grass'), textureOf('waves')];
/** The ground repeats after this many tiles, which keeps the cache of drawn tiles small. */
const period = 4;

/**
 * Colours each pixel by its distance from land: grass, sand, foam, shallows and then open sea. This
 * gives the coast rounded corners. `land` holds the steps from this tile to the land tiles nearby.
 */
function drawGround(land: readonly Point[], { x: column, y: row }: Point, side: number): Bitmap {
  /** The distance along one axis from a pixel to the tile that is `step` tiles away. */
  const gap = (pixel: number, step: number): number =>
    Math.max(0, step * side - pixel, pixel - (step * side + side - 1));
  const beach = Math.max(1, Math.round(side / 6));
  const surf = beach + (side < smallestSprite ? 0 : 1);
  const hasDetail = side >= 8;
  return (x, y) => {
    const [across, down] = [column * side + x, row * side + y];
    const distances = land.map((step) => Math.hypot(gap(x, step.x), gap(y, step.y)));
    const distanceToLand = Math.min(...distances);
    const ripple = hasDetail ? Math.sin(((across + down) * 2 * Math.PI) / side) / 2 : 0;
    if (distanceToLand === 0) {
      return (hasDetail && grass(across, down)) || ((column + row) % 2 === 0 ? 'g' : 'G');
    }
    if (distanceToLand <= beach + 0.3) return 'd';
    if (distanceToLand <= surf + 0.3) return 'f';
    if (distanceToLand + ripple <= surf + side / 6 + 0.4) return 'a';
    return (side >= smallestSprite && waves(across, down)) || 'A';
  };
}

/** Turns a bridge so that it leads away from the land next to it. */
function drawBridge(land: readonly Point[], side: number): Bitmap {
  const runsEastWest = !land.some(({ x }) => x === 0) && land.some(({ y }) => y === 0);
  const planks: Bitmap =
    side < smallestSprite ? (_, y) => (y % 2 === 0 ? 't' : 'T') : spriteOf('bridge', side);
  return runsEastWest ? (x, y) => planks(y, x) : planks;
}

/** Mirrors and turns a sprite, and then moves it by `shift` pixels. */
function drawSprite({ name, isMirrored, isTurned }: Sprite, side: number, shift: Point): Bitmap {
  const drawing = spriteOf(name, side);
  const facing: Bitmap = isMirrored ? (x, y) => drawing(side - 1 - x, y) : drawing;
  return (x, y) => (isTurned ? facing(y - shift.y, x - shift.x) : facing(x - shift.x, y - shift.y));
}

/** Drawing every tile for every frame is too slow for animation, so tiles are cached. */
const tileCache = new Map<string, Span[][]>();
const maxCachedTiles = 4000;

export function cellsOfScene({ point, tileAt, sprites }: Scene, side: number): Span[][] {
  const tile = tileAt(point);
  const isLand = (step: Point): boolean => {
    const other = tileAt({ x: point.x + step.x, y: point.y + step.y });
    return isGround(other) || other === Tile.mouse || other === Tile.cat;
  };
  const land = isLand({ x: 0, y: 0 }) ? [{ x: 0, y: 0 }] : neighbourSteps.filter(isLand);
  const place = { x: modulo(point.x, period), y: modulo(point.y, period) };
  const coast = land.map(({ x, y }) => 3 * y + x).join();
  const shiftOf = ({ offset = { x: 0, y: 0 } }: Sprite): Point => ({
    x: Math.round(offset.x * side),
    y: Math.round(offset.y * side),
  });
  const spriteKey = sprites
    .map((each) => [each.name, each.isMirrored, each.isTurned, ...Object.values(shiftOf(each))])
    .join();
  const key = `${side} ${place.x} ${place.y} ${tile === Tile.bridge} ${coast} ${spriteKey}`;
  if (!tileCache.has(key)) {
    if (tileCache.size >= maxCachedTiles) tileCache.clear();
    const layers = [
      ...sprites.map((each) => drawSprite(each, side, shiftOf(each))),
      ...(tile === Tile.bridge ? [drawBridge(land, side)] : []),
      drawGround(land, place, side),
    ];
    tileCache.set(key, cellsOfLayers(layers, side));
  }
  return tileCache.get(key)!;
}
