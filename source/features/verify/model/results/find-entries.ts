// Finds the lines of a results file that give the counts, the seed and the other fields. Students
// word their output freely and mix it with prompts and logs, so every candidate line gets a rank,
// and the best one wins.
import { nonBlankLines, type Source, type SourceLine, type Spot } from '@/core/reading/source';
import { limits } from '@/features/island/model/map/island';
import { readFigures } from './read-figures';
import { type Block, isGridHeading, isGridRow } from './read-grid';

/**
 * The patterns are tried in this order, so that "Simulations escaped" is read as a count of escapes
 * and not as the number of simulations.
 */
export const resultsFields = {
  escaped: { pattern: /escape/i, label: 'Mouse Escapes' },
  eaten: {
    pattern:
      /eaten|\bcat (ate|caught|killed)\b|\b(was|were) caught\b|(caught|killed) by (the )?cat/i,
    label: 'Mouse Eaten',
  },
  drowned: { pattern: /drown/i, label: 'Mouse Drowns' },
  starved: { pattern: /starv/i, label: 'Mouse Starves' },
  /** Used as the count of escapes if the file gives none. */
  survived: { pattern: /surviv/i, label: 'Mouse Survives' },
  seed: { pattern: /seed/i, label: 'Random Seed' },
  simulations: {
    pattern:
      /^\W*((number|num|no|total)\W*)?(of\W*)?(simulations?|sims|runs)\W*((ran|run|count)\W*)?$/i,
    label: 'Number of Simulations',
  },
  rules: { pattern: /house *rules/i, label: 'House Rules' },
  mapName: { pattern: /name/i, label: 'Map Name' },
};

export type ResultsField = keyof typeof resultsFields;

/**
 * The forms in which a line can give a field, from the least reliable to the most. Examples, in
 * order: "Drowned: many", "7 mice drowned", "Drowned 7", "Enter a seed: 7", "Drowned: 7" and
 * "Mouse Drowns: 7".
 */
const ranks = ['unreadable', 'sentence', 'no colon', 'prompt', 'label', 'prescribed'] as const;

export type Entry = {
  readonly field: ResultsField;
  /** The part of the line that holds the value. */
  readonly text: string;
  readonly spot: Spot;
  readonly rank: (typeof ranks)[number];
};

const fieldNames = Object.keys(resultsFields) as ResultsField[];
const endingFields = fieldNames.slice(0, fieldNames.indexOf('seed'));
const maxLabelLength = 60;
const maxSentenceLength = 300;

const anyLabel = fieldNames.map((name) => `(${resultsFields[name].label})`).join('|');
/**
 * Matches a label exactly as the assignment prescribes it. A prompt may come before it on the same
 * line, because redirected output does not contain the Enter that the user typed.
 */
const prescribed = new RegExp(`^(?:.*?[:>?.] *)??(?:${anyLabel}) *:`, 'i');
const simulationsInWords =
  /(\d[\d.,'’_]*) (?:simulations|runs|trials|games)\b|\b(?:ran|simulated|played) (\d[\d.,'’_]*)/i;

function entryOf(
  line: SourceLine,
  field: ResultsField,
  printed: string,
  rank: Entry['rank'],
): Entry {
  const text = printed.trim();
  const needsFigures = field === 'simulations' || endingFields.includes(field);
  const isUnreadable = rank !== 'prescribed' && needsFigures && !readFigures(text);
  const spot = { line, start: line.text.lastIndexOf(text), length: text.length };
  return { field, text, spot, rank: isUnreadable ? 'unreadable' : rank };
}

const isReadable = ({ rank }: Entry): boolean => rank !== 'unreadable';

/** Reads "label: value" or "label = value". With neither sign, the label ends at a digit. */
function readLabelledLine(line: SourceLine): Entry[] {
  const text = line.text.trimStart();
  const exact = prescribed.exec(text.slice(0, maxSentenceLength));
  const head = text.slice(0, maxLabelLength);
  const [label] = exact ?? /^[^:=]*[:=]/.exec(head) ?? /^\D*?(?=[-{]*\d)/.exec(head) ?? [''];
  const field = fieldNames.find((name, index) =>
    exact ? exact[index + 1] : resultsFields[name].pattern.test(label),
  );
  const isPrompt = /\b(enter|type|please)\b/i.test(label);
  const rank = exact
    ? 'prescribed'
    : !/[:=]$/.test(label)
      ? 'no colon'
      : isPrompt
        ? 'prompt'
        : 'label';
  return field ? [entryOf(line, field, text.slice(label.length), rank)] : [];
}

/** Reads figures from a sentence, such as "It ran 8 times" or "7 mice drowned". */
function readSentence(line: SourceLine): Entry[] {
  const text = line.text.slice(0, maxSentenceLength);
  const [, before, after] = simulationsInWords.exec(text) ?? [];
  const total = before ?? after;
  const ending = endingFields.find((name) => resultsFields[name].pattern.test(text));
  // The figures after the ending's word are preferred. If there are none, the whole line is read.
  const wordings = ending ? [text, text.slice(text.search(resultsFields[ending].pattern))] : [];
  return [
    ...(total ? [entryOf(line, 'simulations', total, 'sentence')] : []),
    ...wordings
      .map((wording) => entryOf(line, ending!, wording, 'sentence'))
      .filter(isReadable)
      .slice(-1),
  ].filter(isReadable);
}

export type Contents = {
  /**
   * For each field, the first and the last line with the best rank. If they differ, the file may
   * contain more than one run.
   */
  readonly entries: ReadonlyMap<ResultsField, readonly [first: Entry, last: Entry]>;
  readonly blocks: readonly Block[];
};

export function findEntries(source: Source): Contents {
  const entries = new Map<ResultsField, [Entry, Entry]>();
  const blocks: Block[] = [];
  let block: Block = { rows: [], followsHeading: false };
  for (const line of nonBlankLines(source)) {
    if (isGridRow(line.text)) {
      if (block.rows.length === 0) blocks.push(block);
      // No grid is larger than the largest island, so a huge log need not be kept in memory.
      if (block.rows.length <= limits.islandSide) block.rows.push(line.text);
      if (blocks.length > limits.islandSide) blocks.shift();
      continue;
    }
    // A line without letters, such as "-----", does not end a block.
    if (!/\p{L}/u.test(line.text)) continue;
    const continuesHeading = block.followsHeading && block.rows.length === 0;
    block = { rows: [], followsHeading: continuesHeading || isGridHeading(line.text) };
    const found = readLabelledLine(line);
    const hasValue = found.some(isReadable);
    for (const entry of hasValue ? found : [...found, ...readSentence(line)]) {
      const [first] = entries.get(entry.field) ?? [];
      const rankDifference = first ? ranks.indexOf(entry.rank) - ranks.indexOf(first.rank) : 1;
      if (rankDifference >= 0)
        entries.set(entry.field, [rankDifference > 0 ? entry : first!, entry]);
    }
  }
  const [escaped, survived] = [entries.get('escaped'), entries.get('survived')];
  if (survived && isReadable(survived[0]) && !(escaped && isReadable(escaped[0])))
    entries.set('escaped', survived);
  return { entries, blocks };
}
