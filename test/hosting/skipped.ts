import { optional, program } from './programs.testkit.ts';

/** Says, after the results, what was left out. With CANTINA_SKIP_NOTHING set, leaving anything out is an error. */
export default function setup(): () => void {
  const notes = Object.entries(optional).flatMap(([topic, names]) => {
    const missing = names.filter((name) => !program(name));
    return missing.length > 0
      ? `Skipped the tests of ${topic}: ${missing.join(' and ')} could not be found.`
      : [];
  });
  if (notes.length > 0 && process.env.CANTINA_SKIP_NOTHING) throw new Error(notes.join('\n'));
  return () => notes.forEach((note) => console.warn(note));
}
