import { expect, test } from 'vitest';
import { newestFirst, stackDepth } from '@/core/state/stack';
import { record, redo, startTimeline, undo } from '@/core/state/timeline';

function countingTo(last: number) {
  let timeline = startTimeline(0);
  for (let state = 1; state <= last; state++) timeline = record(timeline, { state });
  return timeline;
}

test('undo and redo walk the states in order', () => {
  const back = undo(undo(countingTo(3))!)!;
  expect(back.present).toBe(1);
  expect(redo(back)!.present).toBe(2);
  expect(redo(countingTo(3))).toBeUndefined();
});

test('a new step drops the future, and a step that changed nothing keeps it', () => {
  const back = undo(countingTo(3))!;
  expect(redo(record(back, { state: 9 }))).toBeUndefined();
  expect(record(back, { state: 2 })).toBe(back);
});

test('a sealing step cannot be undone', () => {
  expect(undo(record(countingTo(3), { state: 4, isFinal: true }))).toBeUndefined();
});

test.each([999, 1000, 1001, 2000, 2001, 10_500])(
  'after %i steps the past is bounded and has no gap',
  (steps) => {
    const past = [...newestFirst(countingTo(steps).past)];
    expect(past.length).toBeGreaterThanOrEqual(Math.min(steps, stackDepth));
    expect(past.length).toBeLessThanOrEqual(2 * stackDepth);
    expect(past).toEqual(past.map((_, index) => steps - 1 - index));
  },
);
