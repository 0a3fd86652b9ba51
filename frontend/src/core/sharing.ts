// Keep the parts of a state that have not changed.

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Return JSON equal to `next`, in which each part that equals its part of `last` is that part. */
export function sharing<T>(last: unknown, next: T): T {
  if (!isObject(last) || !isObject(next) || Array.isArray(last) !== Array.isArray(next)) {
    return next;
  }
  const parts: Record<string, unknown> = next;
  const names = Object.keys(parts);
  let isSame = names.length === Object.keys(last).length;
  for (const name of names) {
    parts[name] = sharing(last[name], parts[name]);
    isSame &&= parts[name] === last[name];
  }
  return isSame ? (last as T) : next;
}
