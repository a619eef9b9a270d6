import type { ReactElement } from 'react';
import { Line } from '@/ui/components/text/line';
import { Prose } from '@/ui/components/text/prose';
import { startOf } from '../model/story/story';
import type { World } from '../model/world';

type Props = { readonly value: World };

/** Shows a world's title and files, and its intro or first room. More than that would spoil it. */
export function WorldPreview({ value: { title, origin, rooms, story } }: Props): ReactElement {
  const start = startOf(story);
  const { name } = rooms[start]!;
  const darkness = story.darkness.find(({ room }) => room === start);
  const descriptions = darkness?.paragraphs ?? rooms[start]!.descriptions;
  const paragraphs = story.intro.length > 0 ? story.intro : descriptions;
  return (
    <>
      <Prose bold>{title}</Prose>
      {story.author && <Prose>{`by ${story.author.replace(/^by /i, '')}`}</Prose>}
      <Prose tone="dim">{origin}</Prose>
      <Line />
      {paragraphs === descriptions && <Prose tone="accent">{name}</Prose>}
      {paragraphs.slice(0, 3).map((text, index) => (
        <Prose key={index} maxLines={6}>
          {text}
        </Prose>
      ))}
      <Line />
    </>
  );
}
