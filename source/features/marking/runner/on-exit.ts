const tasks = new Set<() => void>();

// One listener serves all, since Node prints a warning when an event has more than ten.
process.once('exit', () => {
  for (const task of [...tasks].reverse()) task();
});

/**
 * Runs a task when we exit, unless the returned function is called first. The latest runs first, so
 * a program is killed before its folder is removed.
 */
export function onExit(task: () => void): () => void {
  tasks.add(task);
  return () => void tasks.delete(task);
}
