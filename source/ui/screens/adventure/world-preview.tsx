import type { ReactElement } from 'react';
import type { World } from '../../../adventure/world';
import { Line } from '../../components/line';
import { Prose } from '../../components/prose';

/** What was loaded, and the first room. Any more would give the world away. */
export function WorldPreview({
  value: { title, origin, rooms },
}: {
  readonly value: World;
}): ReactElement {
  const { name, descriptions } = rooms[0]!;
  return (
    <>
      <Prose bold>{title}</Prose>
      <Prose tone="dim">{origin}</Prose>
      <Line />
      <Prose tone="accent">{name}</Prose>
      {descriptions.slice(0, 3).map((text, index) => (
        <Prose key={index} mostLines={4}>
          {text}
        </Prose>
      ))}
      <Line />
    </>
  );
}
