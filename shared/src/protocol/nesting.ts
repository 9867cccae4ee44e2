/** Whether a value nests deeper, or holds more, than allowed. It stops early, so even a cycle is cheap. */
export function isTooBig(value: unknown, depth: number, items: number): boolean {
  let left = items;
  const exceeds = (inner: unknown, room: number): boolean => {
    if (--left < 0) return true;
    if (typeof inner !== 'object' || inner === null) return false;
    return room === 0 || Object.values(inner).some((child) => exceeds(child, room - 1));
  };
  return exceeds(value, depth);
}
