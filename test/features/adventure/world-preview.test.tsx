import { expect, test } from 'vitest';
import { WorldPreview } from '@/features/adventure/ui/world-preview';
import { show } from '../../support/show';
import { worldFrom } from '../../support/worlds';

test.each([
  ['not has Lamp', 'Pitch black.', 'Marble walls.'],
  ['has Lamp', 'Marble walls.', 'Pitch black.'],
])(
  'a first room that is dark if "%s" is shown as a new game finds it',
  (condition, seen, hidden) => {
    const story = `dark~Hall~${condition}~Pitch black.`;
    const world = worldFrom('1~Hall~False~0,0,0,0~Marble walls.', 'Lamp~Brass.~1', '', story);
    const frame = show(<WorldPreview value={world} />).frame();
    expect(frame).toContain(seen);
    expect(frame).not.toContain(hidden);
  },
);
