import { pluralise } from '../text/text';

/** Problems whose messages differ only in their numbers and their quoted text. */
type Group<Problem> = {
  readonly firstMessage: string;
  /** The problems of this group that the log has kept. */
  readonly members: Problem[];
  readonly lines: Set<number>;
  count: number;
  /** Only the first problem of a collapsed group is listed, along with the count. */
  isCollapsed: boolean;
  hasOneMessage: boolean;
};

const maxGroups = 200;
const maxLinesListed = 8;

/** A group collapses once it covers this many lines. The limit is higher if its messages differ. */
const collapseAt = { oneMessage: 3, manyMessages: 6 };

/** Groups the similar problems of a file, so that a mistake made on every line is reported once. */
export class Repeats<Problem extends { readonly message: string }> {
  readonly #groups = new Map<string, Group<Problem>>();

  /** Counts a problem and returns its group, or undefined if there are too many groups. */
  add(message: string, line: number): Group<Problem> | undefined {
    const pattern = message.replace(/"[^"]*"|\d[\d,]*/g, '#');
    if (!this.#groups.has(pattern) && this.#groups.size < maxGroups) {
      this.#groups.set(pattern, {
        firstMessage: message,
        members: [],
        lines: new Set(),
        count: 0,
        isCollapsed: false,
        hasOneMessage: true,
      });
    }
    const group = this.#groups.get(pattern);
    if (!group) return undefined;
    group.hasOneMessage &&= message === group.firstMessage;
    group.count++;
    if (group.lines.size <= maxLinesListed) group.lines.add(line);
    const threshold = group.hasOneMessage ? collapseAt.oneMessage : collapseAt.manyMessages;
    group.isCollapsed ||= group.lines.size >= threshold;
    return group;
  }

  /**
   * Returns the problem as it should be listed, and the number of problems that it represents. In a
   * collapsed group the first problem represents them all, so the others give undefined.
   */
  collapse(problem: Problem): { problem: Problem; count: number } | undefined {
    const group = [...this.#groups.values()].find(({ members }) => members.includes(problem));
    if (!group?.isCollapsed) return { problem, count: 1 };
    if (group.members[0] !== problem) return undefined;
    const lines = [...group.lines].sort((a, b) => a - b);
    const listed = lines.map((line, index) => (index < maxLinesListed ? line : '…')).join(', ');
    const message = `${problem.message} (${pluralise(group.count, 'problem')} like this, on lines ${listed})`;
    return { problem: { ...problem, message }, count: group.count };
  }
}
