import { adventureFeature } from '@/features/adventure';
import { coffeeFeature } from '@/features/coffee';
import type { Feature } from '@/features/feature';
import { islandFeature } from '@/features/island';
import { markingFeature } from '@/features/marking';
import { verifyFeature } from '@/features/verify';
import { registerFileKinds } from '@/system/files/file-kinds';

/** Help, the launcher and the guessing of file kinds follow this order. */
export const features: readonly Feature[] = [
  islandFeature,
  adventureFeature,
  coffeeFeature,
  verifyFeature,
  markingFeature,
];

export const fileKinds = features.flatMap((feature) => feature.fileKinds ?? []);
registerFileKinds(fileKinds);
