/**
 * Finds the strongly connected components of a graph: two nodes get the same number exactly when
 * each can be reached from the other. `targets` lists, for each node, the nodes that it leads to.
 * This is Kosaraju's algorithm. It uses no recursion, because a corridor may be 10,000 rooms long.
 */
export function strongComponents(targets: readonly (readonly number[])[]): number[] {
  // First pass: a depth-first search lists the nodes in the order in which it finishes them.
  const finished: number[] = [];
  /** How many of each node's edges have been followed, or -1 if the node has not been visited. */
  const tried = targets.map(() => -1);
  const sources = targets.map((): number[] => []);
  targets.forEach((_, root) => {
    if (tried[root]! >= 0) return;
    tried[root] = 0;
    for (const path = [root]; path.length > 0;) {
      const node = path.at(-1)!;
      const next = targets[node]![tried[node]!++];
      if (next === undefined) {
        finished.push(path.pop()!);
        continue;
      }
      sources[next]!.push(node);
      if (tried[next]! >= 0) continue;
      tried[next] = 0;
      path.push(next);
    }
  });

  // Second pass: take the nodes in reverse order, and follow the edges backwards from each.
  const groups = targets.map(() => -1);
  for (const root of finished.reverse()) {
    if (groups[root]! >= 0) continue;
    const members = new Set([root]);
    for (const node of members) {
      groups[node] = root;
      for (const source of sources[node]!) if (groups[source]! < 0) members.add(source);
    }
  }
  return groups;
}
