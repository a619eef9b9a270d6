// The verbs and prepositions that every world knows.

import type { Words } from './names';

/** A verb that every world knows, though only a story's rules can make it do anything. */
export type StockVerb = {
  /** The usual word, then its synonyms. Any of them fires a rule that is written with another. */
  readonly names: readonly string[];
  /** The reply when no rule matches. It must make sense in every room of every world. */
  readonly reply: string;
  /** The verb needs no object, and its reply is not an error. */
  readonly standsAlone?: true;
  /** Most verbs can stand for `use`. This forbids that, or limits it to an item after "with". */
  readonly firesUse?: 'never' | 'with';
  /** The verb is aimed at a character, so it falls back to talking to one who is here. */
  readonly isSpeech?: true;
  /** It is said to the game and not done in the world, so no catch-all (`on~*`) answers it. */
  readonly isRemark?: true;
  /** If a sentence of the room's description matches this, it is the reply instead. */
  readonly senses?: RegExp;
};

type Traits = Omit<StockVerb, 'names' | 'reply'>;

const verb = (names: string, reply: string, traits: Traits = {}): StockVerb => ({
  names: names.split(' '),
  reply,
  ...traits,
});

const passive = { firesUse: 'never' } as const;
const gesture = { ...passive, standsAlone: true } as const;
const speech = { ...gesture, isSpeech: true } as const;
const remark = { ...gesture, isRemark: true } as const;
const violent = { firesUse: 'with' } as const;

export const nothingHappens = 'Nothing comes of that.';

/** These share a reply, but are not synonyms of each other. */
const otherActions = `lift raise lower shake squeeze fill empty pour spill wind play ring blow swing
  strike scratch peel fold unfold unwrap bend stir mix cook bake make build write draw paint sign
  plant water feed tempt lure distract bribe hang cover load unload fit set start ride drive
  row sail launch board aim point shine spray plug unplug screw unscrew roll slide flip tip pry
  prise force wedge stick poke prod tickle sweep type dial switch tilt brush comb flush`;

const otherGestures = `dance pray cry laugh smile nod bow clap whistle cough sneeze yawn breathe kneel
  fly count die shrug sigh frown wink blink stretch choke spit burp fart pee poop`;

export const stockVerbs: readonly StockVerb[] = [
  verb('talk speak chat greet ask tell converse question', 'There is no reply.', speech),
  verb('say shout whisper yell answer reply', 'There is no reply.', speech),
  verb('hello', 'There is no reply. To begin, try look, explore or help.', speech),
  verb('give offer hand present deliver', 'Nobody here wants that.'),
  verb('show', 'That gets no reaction. To hand a thing over, give it.', passive),
  verb('put place insert', 'That does not go there. To leave a thing here, drop it.'),
  verb('open unlock', 'You find no way to open that.'),
  verb('close shut', 'You find no way to close that.'),
  verb('lock', 'You find no way to lock that.'),
  verb('push press shove move', 'You push, and nothing happens.'),
  verb('pull tug drag yank', 'You pull, and nothing happens.'),
  verb('turn rotate twist spin', nothingHappens),
  verb('climb scale', 'Climbing that would get you nowhere.'),
  verb('enter', 'You find no way into that.', passive),
  verb('eat nibble bite chew consume swallow', 'You decide against eating that.'),
  verb('drink sip', 'You decide against drinking that.'),
  verb('taste lick', 'You decide against tasting that.', passive),
  verb('wear don', 'You decide against wearing that.'),
  verb('remove doff', 'There is no need. To move a thing, take it or drop it.', passive),
  verb('light ignite kindle burn', 'You find no way to light that.'),
  verb('extinguish douse snuff', 'You leave it as it is.', passive),
  verb('throw toss hurl fling', 'You decide against throwing that. To leave it here, drop it.'),
  verb('tie attach fasten connect', 'You find no way to fasten that.'),
  verb('untie detach unfasten', 'You find no way to unfasten that.'),
  verb('fix mend repair', 'You find no way to mend that.'),
  verb('rub clean polish wipe wash', 'It looks much the same afterwards.'),
  verb('knock tap', 'You knock, and nothing comes of it.', { standsAlone: true }),
  verb('buy purchase sell pay trade', 'Nobody offers you a deal.'),
  verb(
    'attack hit kill fight punch kick slap smack stab shoot',
    'Violence will not help.',
    violent,
  ),
  verb('break smash destroy crush', 'You decide against breaking that.', violent),
  verb('cut slice chop tear rip', 'You decide against damaging that.', violent),
  verb('kiss hug embrace cuddle', 'You think better of it.', passive),
  verb('touch feel', 'You feel nothing new.', passive),
  verb('pet pat stroke', nothingHappens, passive),
  verb('wake awaken rouse', nothingHappens, gesture),
  verb(
    'look search explore l',
    'You find nothing more there. Type explore to search the room.',
    passive,
  ),
  verb('smell sniff', 'You smell nothing new.', {
    ...gesture,
    senses: /\b(smell|scent|stink|stench|reek|odou?r)/i,
  }),
  verb('listen hear', 'You hear nothing new.', {
    ...gesture,
    senses: /\b(hear[ds]?|sounds?|noises?)\b/i,
  }),
  verb('wait z stay pause', 'Time passes.', gesture),
  verb('jump hop leap', 'You jump, and land where you were.', gesture),
  verb('sing hum', 'You sing a few notes.', gesture),
  verb('scream shriek screech howl', 'You make a noise, and nothing comes of it.', gesture),
  verb('sleep nap rest relax', 'You rest for a moment, but there is more to do.', gesture),
  verb('swim dive', 'You decide against swimming.', gesture),
  verb('think ponder remember hm hmm um', 'You think it over. For a nudge, type hint.', gesture),
  verb('thank thanks sorry apologise apologize', 'That is kind of you.', remark),
  verb('bye goodbye farewell stop', 'To leave the game, type quit.', remark),
  verb(
    'yes y yeah yep no nope ok okay sure',
    'No question is open. Type what you want to do.',
    remark,
  ),
  verb('dont do not never nothing cancel nevermind', 'You do nothing.', remark),
  verb('xyzzy plugh abracadabra', 'That magic belongs to another story.', gesture),
  verb(
    'damn shit fuck crap ugh argh wtf hell jesus stupid dumb boring hate',
    'It can be frustrating. For a nudge, type hint.',
    remark,
  ),
  verb('verbose brief superbrief', 'Rooms are always described in full.', remark),
  verb('win cheat solve', 'There is no short cut, but you can type hint.', remark),
  verb(
    'how why what who when which is are am does did',
    'The game cannot answer that. Type an action, such as "examine" and a name, or type hint.',
    remark,
  ),
  ...otherGestures.split(/\s+/).map((name) => verb(name, nothingHappens, gesture)),
  ...'dig wave stand sit lie hide call'
    .split(' ')
    .map((name) => verb(name, nothingHappens, { standsAlone: true })),
  ...otherActions.split(/\s+/).map((name) => verb(name, nothingHappens)),
];

const byName = new Map(stockVerbs.flatMap((stock) => stock.names.map((name) => [name, stock])));

export const stockVerbNamed = (word: string): StockVerb | undefined => byName.get(word);

export const isTalking = (word: string): boolean => stockVerbNamed(word)?.names[0] === 'talk';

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
    // This is 1 if the words have only `a`, -1 if they have only `b`, and otherwise 0.
    const side = (words: Words): number => Number(words.includes(a)) - Number(words.includes(b));
    return side(some) * side(others) < 0;
  });
