import type { DOMElement } from 'ink';
import { type RefObject, useMemo, useState } from 'react';
import type { Size } from '@/core/text/span';
import type { Theme } from '@/system/process/theme';
import { key } from '@/ui/input/bindings';
import { useKeys } from '@/ui/input/use-keys';
import { useMeasure } from '@/ui/terminal/use-measure';
import { useTheme } from '@/ui/terminal/use-terminal';
import { sizeOfIsland, type Terrain, Tile } from '../../model/map/island';
import { smallestSprite } from '../art/scene';
import { fitsIn, type Framing, framingFor } from '../grid/grid';
import { hasPixels } from '../grid/looks';

/** The smallest tile that holds a sprite. A character is two pixels tall. */
export const spriteTile: Size = { width: smallestSprite, height: smallestSprite / 2 };

/** The close view is the default only if the pane has room for this many tiles. */
const minCloseView: Size = { width: 5, height: 4 };

/** How the live view shows its island. */
export type Camera = Framing & {
  readonly hasSprites: boolean;
  /** The whole island does not fit with sprites, so the user can switch to a close view. */
  readonly canZoom: boolean;
  readonly isClose: boolean;
};

/** Whether the outer tiles are all water and bridges, so that cutting them in half hides no land. */
function hasWaterBorder({ rows }: Terrain): boolean {
  const outer = [...rows[0]!, ...rows.at(-1)!, ...rows.flatMap((row) => [row[0], row.at(-1)])];
  return outer.map(Number).every((tile) => tile === Tile.water || tile === Tile.bridge);
}

/** Prefers a view with sprites: the whole island, then a cropped one, and then a close view. */
export function cameraFor(island: Terrain, pane: Size, theme: Theme, wantsClose?: boolean): Camera {
  const [map, pixels] = [sizeOfIsland(island), hasPixels(theme)];
  const whole = framingFor(map, pane, pixels);
  const fixed = { hasSprites: pixels, canZoom: false, isClose: false };
  if (whole.tile.width >= spriteTile.width) return { ...whole, ...fixed };

  const inner = { width: map.width - 1, height: map.height - 1 };
  if (pixels && fitsIn(inner, pane, spriteTile) && hasWaterBorder(island)) {
    return { tile: spriteTile, fillsPane: true, isCropped: true, ...fixed };
  }
  const isClose = wantsClose ?? (pixels && fitsIn(minCloseView, pane, spriteTile));
  return {
    ...(isClose ? { tile: spriteTile, fillsPane: true } : whole),
    hasSprites: isClose && pixels,
    canZoom: true,
    isClose,
  };
}

/** Returns a ref for the island's box and the camera that suits its size. It also binds `z`. */
export function useCamera(
  island: Terrain,
  isShown: boolean,
): [RefObject<DOMElement | null>, Camera] {
  const theme = useTheme();
  const [ref, { width, height }] = useMeasure();
  const [wantsClose, setWantsClose] = useState<boolean>();
  const camera = useMemo(
    () => cameraFor(island, { width: width - 2, height: height - 2 }, theme, wantsClose),
    [island, width, height, theme, wantsClose],
  );
  useKeys([
    isShown &&
      camera.canZoom &&
      key('z', undefined, 'Switch between the whole island and a close view', () =>
        setWantsClose(!camera.isClose),
      ),
  ]);
  return [ref, camera];
}
