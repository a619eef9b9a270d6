import { type ReactElement, useMemo } from 'react';
import { Line } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { proseHere } from '../model/play/describe';
import { startGame } from '../model/play/new-game';
import { startOf } from '../model/story/story';
import type { World } from '../model/world';

type Props = { readonly value: World };

/** Shows a world's title and files, and its intro or first room. More than that would spoil it. */
export function WorldPreview({ value: world }: Props): ReactElement {
  const { title, origin, rooms, story } = world;
  const hasIntro = story.intro.length > 0;
  // Only a started game can tell whether the first room is dark.
  const paragraphs = useMemo(
    () => (hasIntro ? world.story.intro : proseHere(startGame(world, 'preview', '1').state)),
    [world, hasIntro],
  );
  return (
    <>
      <Prose bold>{title}</Prose>
      {story.author && <Prose>{`by ${story.author.replace(/^by /i, '')}`}</Prose>}
      <Prose tone="dim">{origin}</Prose>
      <Line />
      {!hasIntro && <Prose tone="accent">{rooms[startOf(story)]!.name}</Prose>}
      {paragraphs.slice(0, 3).map((text, index) => (
        <Prose key={index} maxLines={6}>
          {text}
        </Prose>
      ))}
      <Line />
    </>
  );
}
