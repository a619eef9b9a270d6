import { counted } from '../text/text';

type Told = { readonly line: number; readonly message: string };

/** Problems that differ at most in their numbers and in what they quote. */
type Kind<Problem> = {
  readonly first: string;
  readonly members: Problem[];
  readonly lines: Set<number>;
  count: number;
  /** Whether only the first is listed, with a count. */
  isFolded: boolean;
  isUniform: boolean;
};

const mostKinds = 200;
const linesNamed = 8;

/** How many lines must have a kind of problem before it is listed only once. */
const foldsAt = { uniform: 3, varied: 6 };

/** Counts the problems of one file by kind, so that a fault on every line is said once. */
export class Repeats<Problem extends Told> {
  readonly #kinds = new Map<string, Kind<Problem>>();

  note(message: string, line: number): Kind<Problem> | undefined {
    const shape = message.replace(/"[^"]*"|\d[\d,]*/g, '#');
    if (!this.#kinds.has(shape) && this.#kinds.size < mostKinds) {
      this.#kinds.set(shape, {
        first: message,
        members: [],
        lines: new Set(),
        count: 0,
        isFolded: false,
        isUniform: true,
      });
    }
    const kind = this.#kinds.get(shape);
    if (!kind) return undefined;
    kind.isUniform &&= message === kind.first;
    kind.count++;
    if (kind.lines.size <= linesNamed) kind.lines.add(line);
    kind.isFolded ||= kind.lines.size >= foldsAt[kind.isUniform ? 'uniform' : 'varied'];
    return kind;
  }

  /** A problem as it is listed, and how many it represents. Undefined if another represents it. */
  fold(problem: Problem): { problem: Problem; count: number } | undefined {
    const kind = [...this.#kinds.values()].find(({ members }) => members.includes(problem));
    if (!kind?.isFolded) return { problem, count: 1 };
    if (kind.members[0] !== problem) return undefined;
    const lines = [...kind.lines].sort((a, b) => a - b);
    const named = lines.slice(0, linesNamed).join(', ') + (lines.length > linesNamed ? ', …' : '');
    const tally = `${counted(kind.count, 'problem')} like this, on lines ${named}`;
    return { problem: { ...problem, message: `${problem.message} (${tally})` }, count: kind.count };
  }
}
