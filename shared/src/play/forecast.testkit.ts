import type { Event } from '../engine/entry.ts';
import type { Forecast } from '../engine/forecast.ts';

function fits(value: unknown, pattern: unknown): boolean {
  if (typeof pattern !== 'object' || pattern === null) return pattern === undefined || value === pattern;
  if (typeof value !== 'object' || value === null) return false;
  if (Array.isArray(pattern) && Reflect.get(value, 'length') !== pattern.length) return false;
  return Object.entries(pattern).every(([field, wanted]) => fits(Reflect.get(value, field), wanted));
}

/** How the events that followed an offer differ from its forecast, a sentence each. */
export function surprises({ will = [], may = [], wont = [] }: Forecast, events: readonly Event[]): string[] {
  const left = [...events];
  const missing = will.filter((pattern) => {
    const at = left.findIndex((event) => fits(event, pattern));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
  const untold = left.filter(
    (event) => wont.some((pattern) => fits(event, pattern)) && !may.some((pattern) => fits(event, pattern)),
  );
  return [
    ...missing.map((pattern) => `it promised ${JSON.stringify(pattern)}, which did not follow`),
    ...untold.map((event) => `it did not warn of ${JSON.stringify(event)}`),
  ];
}
