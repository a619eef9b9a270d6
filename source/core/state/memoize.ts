/** A cache whose keys are plain data. */
export function remembering<Value>(): (key: unknown, compute: () => Value) => Value {
  const known = new Map<string, Value>();
  return (key, compute) => {
    const text = JSON.stringify(key);
    if (!known.has(text)) known.set(text, compute());
    return known.get(text)!;
  };
}
