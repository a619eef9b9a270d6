/** A verb that every world knows, though only a story's rules can make it do anything. */
type StockVerb = {
  /** The usual word, then its synonyms. */
  readonly names: readonly [string, ...string[]];
  /** The reply when no rule of the story matches. */
  readonly reply: string;
  /** The verb needs no object, and its reply is not an error. */
  readonly standsAlone?: true;
  /** The verb changes nothing, so it is never understood as `use`. */
  readonly isPassive?: true;
};

export const stockVerbs: readonly StockVerb[] = [
  {
    names: ['talk', 'speak', 'chat', 'greet', 'ask', 'tell'],
    reply: 'There is no reply.',
    isPassive: true,
  },
  { names: ['give', 'offer', 'hand', 'show'], reply: 'Nobody here wants that.' },
  {
    names: ['put', 'place', 'insert'],
    reply: 'That does not go there. To leave a thing here, drop it.',
  },
  { names: ['open', 'unlock'], reply: 'You find no way to open that.' },
  { names: ['close', 'shut'], reply: 'You find no way to close that.' },
  { names: ['push', 'press', 'shove', 'move'], reply: 'You push, and nothing happens.' },
  { names: ['pull', 'tug'], reply: 'You pull, and nothing happens.' },
  { names: ['climb'], reply: 'Climbing that would get you nowhere.' },
  { names: ['eat', 'taste', 'nibble'], reply: 'You decide against eating that.' },
  { names: ['touch', 'feel'], reply: 'You feel nothing unusual.', isPassive: true },
  {
    names: ['look', 'search', 'explore', 'l'],
    reply: 'You find nothing more there. Type explore to search the room.',
    isPassive: true,
  },
  {
    names: ['smell', 'sniff'],
    reply: 'You smell nothing unusual.',
    standsAlone: true,
    isPassive: true,
  },
  {
    names: ['listen', 'hear'],
    reply: 'You hear nothing unusual.',
    standsAlone: true,
    isPassive: true,
  },
  { names: ['wait', 'z'], reply: 'Time passes.', standsAlone: true, isPassive: true },
];

export const stockVerbNamed = (word: string): StockVerb | undefined =>
  stockVerbs.find(({ names }) => names.includes(word));

export const isTalking = (verb: string): boolean => stockVerbNamed(verb)?.names[0] === 'talk';

/** Maps each preposition to the first of its synonyms, such as "into" to "in". */
export const prepositions: ReadonlyMap<string, string> = new Map(
  [
    ['in', 'into', 'inside'],
    ['on', 'onto', 'upon'],
    ['under', 'beneath', 'underneath', 'below'],
    ['with', 'using'],
    ['to', 'toward', 'towards'],
    ...'about across against around as at behind by down for from of off out over round through up'
      .split(' ')
      .map((word) => [word]),
  ].flatMap((words) => words.map((word) => [word, words[0]!] as const)),
);

const opposites = [
  ['on', 'off'],
  ['in', 'out'],
  ['up', 'down'],
  ['over', 'under'],
  ['to', 'from'],
  ['in', 'from'],
] as const;

/** One preposition may replace another, except its opposite: "turn on" never means "turn off". */
export const areOpposed = (some: readonly string[], others: readonly string[]): boolean =>
  opposites.some(([a, b]) => {
    const side = (words: readonly string[]): number =>
      Number(words.includes(a)) - Number(words.includes(b));
    return side(some) * side(others) < 0;
  });
