import fc from 'fast-check';
import { worldFrom } from './worlds';

const some = <T>(of: fc.Arbitrary<T>, minLength: number, maxLength: number) =>
  fc.array(of, { minLength, maxLength, size: 'max' });

const phrases = [
  'wave',
  'pull [Lever]',
  'rub [X]',
  'use [X]',
  'give [Y] to [Lever]',
  'tie [X] to [Y]',
  'take [X]',
  'drop [Y]',
  'north',
  'east',
  'up',
  'look',
  'wait',
];

/**
 * A few rooms with every record that can decide an ending: rules that shadow each other or a
 * built-in command, `not`, stairs, losing endings, and often two locks on one exit.
 * `withDarkness` adds dark rooms, catch-alls and the effect `leave`.
 */
export const anyRuleWorld = ({
  placed,
  mostRooms = placed ? 4 : 3,
  withDarkness = false,
}: {
  placed: boolean;
  mostRooms?: number;
  withDarkness?: boolean;
}) =>
  fc.noBias(
    fc.integer({ min: 2, max: mostRooms }).chain((size) => {
      const room = fc.integer({ min: 1, max: size });
      const [item, flag] = [fc.constantFrom('X', 'Y'), fc.constantFrom('red', 'blue')];
      const plainFact = fc.oneof(
        { weight: 3, arbitrary: item.map((name) => `has ${name}`) },
        { weight: 3, arbitrary: flag },
        { weight: 2, arbitrary: fc.constantFrom('used X', 'solved P', 'solved Q') },
        { weight: 3, arbitrary: room.map((number) => `in ${number}`) },
      );
      const fact = fc
        .tuple(fc.constantFrom('', '', '', 'not '), plainFact)
        .map((words) => words.join(''));
      const condition = (least: number, most: number) =>
        some(fact, least, most).map((facts) => facts.join(' & '));
      const effect = fc
        .oneof(
          fc.tuple(fc.constantFrom('set', 'set', 'clear'), flag),
          fc.tuple(fc.constantFrom('set', 'clear'), flag),
          fc.tuple(fc.constantFrom('gain', 'remove'), item),
          fc.tuple(fc.constantFrom('go'), room),
          ...(withDarkness ? [fc.tuple(fc.constant('leave'), item)] : []),
        )
        .map((words) => words.join(' '));
      const ownPhrases = fc.tuple(
        fc.uniqueArray(fc.constantFrom(...phrases), { minLength: 1, maxLength: 2 }),
        condition(0, 2),
        some(effect, 0, 2),
      );
      const catchAll = fc.tuple(fc.constant(['*']), condition(1, 2), some(effect, 0, 2));
      const rule = (withDarkness ? fc.oneof(ownPhrases, ownPhrases, catchAll) : ownPhrases).map(
        ([typed, when, effects]) => `on~${typed.join(' | ')}~${when}~${effects.join(' & ')}~Done.`,
      );
      return fc
        .record({
          exits: some(fc.oneof(fc.constant(0), room), 4 * size, 4 * size),
          stairs: fc.option(fc.tuple(room, room, fc.constantFrom('', '~one way')), { freq: 2 }),
          rooms: some(room, 5, 5),
          places: fc.uniqueArray(room, { minLength: 2, maxLength: 2 }),
          locks: some(fc.tuple(room, fc.nat(3), some(condition(1, 2), 1, 2)), 0, 4),
          hides: some(fc.tuple(item, fc.option(condition(1, 2), { freq: 3 })), 0, 2),
          rules: some(rule, 1, 5),
          darkness: some(fc.tuple(room, condition(0, 2)), 0, withDarkness ? 2 : 0),
          setters: some(condition(0, 1), 2, 2),
          endings: some(fc.tuple(fc.constantFrom('end', 'lose'), condition(2, 3)), 0, 2),
          win: condition(2, 3),
          isWinFirst: fc.boolean(),
        })
        .map(
          ({
            exits,
            stairs,
            rooms,
            places,
            locks,
            hides,
            rules,
            darkness,
            setters,
            endings,
            win,
            isWinFirst,
          }) => {
            const map = Array.from(
              { length: size },
              (_, at) => `${at + 1}~R${at + 1}~False~${exits.slice(4 * at, 4 * at + 4)}~r`,
            );
            const ends = [['end', win], ...endings].map(([kind, when]) => `${kind}~${when}~Over.`);
            const story = [
              `start~${rooms[0]}`,
              `scenery~${rooms[1]}~Lever~l`,
              ...(stairs && stairs[0] !== stairs[1]
                ? [`exit~${stairs[0]}~up~${stairs[1]}${stairs[2]}`]
                : []),
              ...darkness.map(([at, when]) => `dark~${at}~${when}~Dark.`),
              ...rules,
              `on~pull [Lever]~${setters[0]}~set red~Done.`,
              `on~rub [Y]~${setters[1]}~set blue~Done.`,
              `use~X~${rooms[2]}~u`,
              ...(placed ? places.map((at, index) => `place~${'PQ'[index]}~${at}`) : []),
              ...locks
                .filter(([at, side]) => exits[4 * (at - 1) + side])
                .flatMap(([at, side, whens]) =>
                  whens.map((when) => `lock~${at}~${'wnes'[side]}~${when}~Shut.`),
                ),
              ...[...new Map(hides)].map(([name, when]) =>
                when ? `hide~${name}~${when}` : `carry~${name}`,
              ),
              ...(isWinFirst ? ends : ends.reverse()),
            ];
            const files = [
              map.join('\n'),
              `X~i~${rooms[3]}\nY~i~${rooms[4]}`,
              'P~?~yes~1\nQ~?~yes~1',
              story.join('\n'),
            ] as const;
            return { ...worldFrom(...files), [fc.toStringMethod]: () => files.join('\n\n') };
          },
        );
    }),
  );
