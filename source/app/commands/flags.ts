import { outputFlag, sharedFlags, switchFlag } from '@/system/cli/flags';

const { seed, json, out, saves } = sharedFlags;

export const launcherFlags = { out, saves };

export const mapFlags = {
  svg: outputFlag('Write the map as an SVG picture', /^(<\?xml.*?>)?\s*<svg/),
  seed,
};

export const checkFlags = {
  json,
  walkthrough: switchFlag('Print only commands that finish the world (default seed: 1)'),
  seed,
};
