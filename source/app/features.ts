import { adventureFeature } from '@/features/adventure';
import { coffeeFeature } from '@/features/coffee';
import type { Feature } from '@/features/feature';
import { islandFeature } from '@/features/island';
import { chaseFeature } from '@/features/island/chase';
import { markingFeature } from '@/features/marking';
import { verifyFeature } from '@/features/verify';
import { registerFileKinds } from '@/system/files/file-kinds';

/** The help and the launcher list features in this order. It also breaks ties between file kinds. */
export const features: readonly Feature[] = [
  islandFeature,
  adventureFeature,
  coffeeFeature,
  chaseFeature,
  verifyFeature,
  markingFeature,
];

export const fileKinds = features.flatMap((feature) => feature.fileKinds ?? []);
registerFileKinds(fileKinds);
