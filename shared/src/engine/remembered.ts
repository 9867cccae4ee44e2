/** States never change in place, so what follows from one object alone is worked out once for it. */
export function remembered<From extends object, To>(work: (from: From) => To): (from: From) => To {
  const known = new WeakMap<From, To>();
  return (from) => {
    const found = known.get(from);
    if (found !== undefined) return found;
    const made = work(from);
    known.set(from, made);
    return made;
  };
}
