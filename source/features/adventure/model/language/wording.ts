// Rewrites the many ways to say a thing into the few that the rest of the parser knows. These
// tables know nothing about the world, so the parser always tries a line as it was typed first.

/** A longer command is not a real sentence, and is left as it is. */
const maxLength = 300;

/** Joins alternatives that are separated by commas. An apostrophe in them is optional. */
const anyOf = (list: string): string =>
  `(?:${list.trim().split(/,\s+/).join('|').replaceAll("'", "['’]?")})`;

const openings = anyOf(`please, pls, plz, kindly, ok, okay, alright, all right, well, so, now, then,
  and, next, first, just, maybe, perhaps, also, um+, uh+, hm+, oh, actually, finally, let's, let us,
  let me, (?:can|could|may|should|shall|would|will) (?:i|we|you), is it possible to, how about,
  what if, why not, why don't (?:i|we|you), i think, i guess, (?:i|we)'d like to, (?:i|we)'ll, i'm,
  i am, i, we, you, (?:want|wish|need|have|would like|like|decide|attempt|going|trying|ready) to, wanna,
  gonna, will, shall, should, must, try to, try(?! the | .*\\bon\\b), time to, keep(?= \\w+ing)`);

const closings = anyOf(`please, pls, plz, thanks, thank you, now, again, too, also, first, instead,
  then, for me, for now, anyway, a bit, a little, some more, once more, for a (?:while|bit|moment),
  in detail, up close, closer, harder, hard`);

const adverbs = anyOf(`very, really, (?:more )?closely, carefully, quickly, slowly, quietly, gently,
  softly, loudly, firmly, thoroughly, cautiously, politely, nicely, briefly, silently, bravely,
  immediately, simply, swiftly, stealthily, angrily, calmly, boldly, sneakily, properly,
  (?:counter-?|anti-?)?clockwise, (?<=\\w )(?:freaking|fucking|bloody|damn|damned|darn|stupid)`);

const filler = [
  /^["'“]|["'”]?[\s!?.,…]*$/g,
  new RegExp(`(?<=^| )${adverbs}(?: |$)`, 'gi'),
  // A word that was typed twice, as in "take take key".
  /\b(\w{3,}) (?=\1 )/gi,
  new RegExp(`^(?:${openings}(?:,? |$))+`, 'i'),
  new RegExp(`(?:,? ${closings})+$`, 'i'),
];

/** Removes politeness, adverbs and final punctuation. The result is empty if that was all. */
export const withoutFiller = (text: string): string =>
  text.length > maxLength
    ? text
    : filler.reduce((rest, pattern) => rest.replace(pattern, '').trim(), text);

const room = anyOf(`(?:the |this |my )?(?:room|area|place|surroundings|location|scene), here,
  around(?: me| here| the room| the place)?, about, round`);
const belongings = anyOf(`inv, invent, inventory, items, stuff, things, belongings, possessions,
  (?<=^|my )(?:bag|backpack|pack|pockets?)`);
const show =
  '(?:(?:show|give|tell|list|display|check|view|see|open|examine|x|read|look at|look in|search|what is|what are|what is in)(?: me)? )?(?:my |the |an? |another |some |all |more |full |detailed )?';
const floor = '(?:down )?(?:here|(?:on|onto|to) (?:the )?(?:floor|ground))';

/**
 * Each row lists some wordings, and the command that they mean. A wording must match the whole
 * line. The rows are applied in order, so a later row sees the result of an earlier one.
 */
const rewordings: readonly (readonly [wordings: string, command: string])[] = [
  [`(what|where|who)'s (.+)`, '$1 is $2'],
  ['(talk|speak|listen|look|walk|pick|put)(to|at|up|down)( .+)', '$1 $2$3'],

  ['who is he', 'examine him'],
  ['who is she', 'examine her'],

  // Questions and requests about the game.
  [
    `${show}${belongings}, take (?:inventory|stock), what (?:do i have|have i got|am i (?:carrying|holding|wearing)).*, what i have`,
    'inventory',
  ],
  [
    `help .+, h, \\?+, ${show}(?:help|commands|instructions|verbs|controls|manual|options|tutorial), about, info, credits, get help, who are you,
    (?:don't|do not) (?:understand|get it).*,
    how (?:do (?:i|you)|to) play.*, how does (?:this|it).* work, what (?:can i|do i|should i|to) (?:type|say),
    what (?:commands|words|verbs).*, what can i do.*, need help, what is this game.*`,
    'help',
  ],
  [
    `${show}(?:hints?|clues?|tips?|walkthrough|goals?|objectives?|quests?), (?:need|want|any|get|have|use) (?:an? )?(?:hints?|clues?),
    what (?:now|next), what, what (?:do i|should i|to|shall i|must i|am i (?:supposed|meant) to) do.*,
    where (?:do i|should i|to) go.*, where (?:now|next), stuck, lost, confused, (?:don't|do not) know.*, no idea, idk, dunno, give up`,
    'hint',
  ],
  [
    `${show}(?:exits|directions|ways out), (?:where|which way) can i go.*, which way.*, (?:where is|where are|find|look for|is there) (?:the |an? |any )?(?:exits?|way out), what exits.*, how (?:do|can) i (?:get out|leave).*`,
    'exits',
  ],
  [`${show}map, m, where have i been`, 'map'],
  [`${show}(?:score|points|status|progress|stats), full ?score, how am i doing`, 'score'],
  ['(?:quit|exit|end|stop|leave|close) (?:the |this )?(?:game|program|app|playing)', 'quit'],
  [
    'start (?:over|again), (?:start (?:a )?)?new game, (?:restart|reset) (?:the )?game, reset',
    'restart',
  ],
  [
    'undo (?:that|it|this|last|\\d+), undo .*\\b(?:move|turn|step|action|command)s?, take (?:that|it) back',
    'undo',
  ],
  ['undo (.+)', 'untie $1'],
  ['repeat(?: that)?, do (?:it|that), same', 'again'],
  ['main menu, (?:open|go to) (?:the )?(?:main )?menu', 'mm'],
  ['(?:transcript|script) on', 'transcript'],
  ['who am i, what am i, what do i look like', 'examine me'],
  [
    `where am i, where are we, where, what is this place, what (?:room|place) .+, who is (?:here|there), what (?:can|do) i see, what is (?:going on|happening), turn a?round`,
    'look',
  ],
  [
    `what (?:else )?is (?:in )?${room}, what can i (?:take|get|pick up), what (?:items|things|objects) .+, is there anything.*, (?:search|explore) ${room}, (?:look|search)(?: around)? for (?:items|things|stuff|objects|clues|anything|something), (?:x|examine|inspect|look at|search) (?:all|everything)`,
    'explore',
  ],
  [
    '(?:where (?:is|are|was|did i (?:leave|drop|put)|can i find)|look for|search for|locate|seek|is there|do i have) (.+?)(?: here)?',
    'find $1',
  ],
  ['what is (in|inside|under|behind) (.+)', 'look $1 $2'],
  ['what does (.+) (?:say|do|look like)', 'examine $1'],
  [
    '(?:what is (?:(?:written )?on|(?:wrong|the matter|up) with)|(?:what|who) (?:is|are)|tell me about|what about|show me) (.+)',
    'examine $1',
  ],

  // Looking.
  ['(?:take|have) a (?:closer |close |good |quick )?(?:look|peek)(.*)', 'look$1'],
  ['(?:l|peek|peer|glance|gaze|stare)( .+)', 'look$1'],
  [
    `(?:look over|check out|check|study|view|see|watch|observe|describe|investigate|analy[sz]e|admire|peruse|scan|survey|consult|browse|exam|ex|lookat)( .+)?`,
    'examine$1',
  ],
  [`(?:look|look at|examine|inspect|x) ${room}`, 'look'],
  ['(?:rummage|rifle|dig|hunt) (?:in|through|around in) (.+)', 'search $1'],

  // Moving.
  [
    '(?:walk|run|head|travel|proceed|wander|stroll|hurry|sneak|crawl|scurry|creep|step|continue|venture|going|goto|visit|approach|come|follow|cross)( .+)?',
    'go$1',
  ],
  [
    '(?:move|turn|climb|jump|get|swim|exit|leave) ((?:to the )?(?:north|south|east|west|left|right|forward|back|upstairs|downstairs)\\S*|[nsew])',
    'go $1',
  ],
  ['(?:move|get) down', 'go down'],
  ['(?:move|get|return|back) to (.+)', 'go to $1'],
  ['(?:go|move|get|stand) (?:closer? to|nearer to|near|next to|over to) (.+)', 'go to $1'],
  ['(?:go )?(in|out)doors', 'go $1'],
  ['back, return, retreat, go backwards?, previous room', 'go back'],
  [
    `out, outside, exit, leave, escape, flee, depart, go away, get out(?:side)?, (?:exit|leave|(?:get|go|climb) out of) ${room}`,
    'go out',
  ],
  ['in, inside, enter, get in(?:side)?', 'go in'],
  [
    '(left|right|forwards?|ahead|straight.*|onwards?|(?:north|south|east|west|up|down)wards?|to the \\w+)',
    'go $1',
  ],
  [
    '(?:take|use) ((?:the )?(?:(?:north|south|east|west)\\w* )?(?:stairs|staircase|steps|path|exit|passage|door))',
    'go $1',
  ],
  ['ascend.*', 'go up'],
  ['descend.*', 'go down'],
  ['(?:get|go|climb|hop|jump) (?:in|into|inside) (.+)', 'enter $1'],
  ['get up', 'stand'],
  ['lay (down|(?:on|in) .+)', 'lie $1'],
  ['go to (?:sleep|bed), take a (?:nap|rest|break)', 'sleep'],

  // Taking, dropping and using.
  ['leave .+ (?:alone|be)', 'do nothing'],
  ['(?:put|try) on (.+)', 'wear $1'],
  ['(?:put|try) (.+) on', 'wear $1'],
  ['take off (.+)', 'remove $1'],
  ['take (.+) off', 'remove $1'],
  ['(?:take|get|pull) out (.+)', 'take $1'],
  ['(?:take|get) (.+) (?:out|with me|along|back)', 'take $1'],
  ['lift (?!.* with )(.+)', 'pick $1'],
  ['(?:remove|pull) (.+ (?:from|out of) .+)', 'take $1'],
  [`(?:put|place|add) (.+) (?:in|into|to) (?:my |the )?${belongings}`, 'take $1'],
  [
    '(?:grab|collect|pick|gather|fetch|snatch|steal|acquire|obtain|retrieve|carry|hold|pocket|seize|catch|keep|nab|loot|have|want|gimme|give me|t)(?: up)?( .+?)??(?: up)?',
    'take$1',
  ],
  [`(?:put|place|set|lay|leave|drop|throw|toss) (.+?) ${floor}`, 'drop $1'],
  ['(?:set|lay|place|throw|toss|put) (.+) (?:down|away|back)', 'drop $1'],
  ['drop (.+ (?:in|into|on|onto|under) .+)', 'put $1'],
  [
    '(?:discard|leave|dump|ditch|abandon|release|let go of|get rid of|set down|lay down|throw away)( .+?)??(?: behind)?',
    'drop$1',
  ],
  [
    '(take|get|pick up|drop) (?:all (?:of )?(?:the |my )?)?(?:items|things|stuff|objects|it all|everything here|all here)',
    '$1 all',
  ],
  [
    '(?:apply|activate|operate|utili[sz]e|employ|interact with|interact|equip|wield)( .+)?',
    'use$1',
  ],
  ['try (the .+)', 'use $1'],
  ['use (.+) (?:as|for) an? .+', 'use $1'],
  [
    'use (.+?) to ((?:open|unlock|light|cut|break|fix|wind|hit|kill|attack|lift|pick|feed) .+)',
    '$2 with $1',
  ],
  ['(?:combine|mix) (.+) with (.+)', 'use $1 on $2'],
  ['switch (.*\\b(?:on|off)\\b.*)', 'turn $1'],
  ['(?:blow|put) (?:out (.+)|(.+) out)', 'extinguish $1$2'],
  ['((?:turn|twist|tilt|push|pull) .+) (?:left|right|forwards?|backwards?)', '$1'],
  ['set (?:fire to (.+)|(.+) on fire)', 'burn $1$2'],

  // Conversation.
  ['how are you.*, (?:what|why) (?:do|are) you .+, what is your name', 'hello'],
  [
    '(?:say )?(?:hello|hi|hey|howdy|greetings|good (?:morning|afternoon|evening|day))(?: there)?(?: to)?( .+)?',
    'hello$1',
  ],
];

const patterns = rewordings.map(
  ([wordings, command]) => [new RegExp(`^${anyOf(wordings)}$`, 'i'), command] as const,
);

/** Rewrites a line that has no filler in the game's usual words: "grab key" becomes "take key". */
export const reword = (text: string): string =>
  text.length > maxLength
    ? text
    : patterns.reduce((line, [pattern, command]) => line.replace(pattern, command), text);

/** Removes filler, and then rewords. If a line is all filler, such as "i" or "?", it is kept. */
export const simplify = (text: string): string => reword(withoutFiller(text) || text);

/** Verbs that the table rewrites, and that are common enough to be worth correcting if mistyped. */
export const commonSynonyms = 'grab collect discard leave study check walk enter exits'.split(' ');
