import type { Link } from './schemas.ts';
import type { Effect } from './steps.ts';
import type { LinkId } from './terms.ts';

export interface LinkTerms {
  readonly name: string;
  readonly good: boolean;
  readonly text: string;
  /** What it gives when it works only once. */
  readonly onceText?: string;
  /** On rolls against that person, unless the link works only once. */
  readonly ongoing?: { readonly value: number; readonly moves: readonly string[] };
  /** What happens when the link is made. */
  readonly gives?: { readonly lasting: readonly Effect[]; readonly once: readonly Effect[] };
  readonly lets?: 'advise' | 'order';
}

const protection: Effect[] = [{ kind: 'hold', count: 2, move: 'just-a-child' }];

export const links: Record<LinkId, LinkTerms> = {
  friend: {
    name: 'Friend',
    good: true,
    text: '+1 to Persuade them',
    onceText: '+1 the next time you Persuade them',
    ongoing: { value: 1, moves: ['persuade'] },
    gives: {
      lasting: [],
      once: [{ kind: 'forward', to: 'self', value: 1, source: 'Friend: {target}', moves: ['persuade'] }],
    },
  },
  protector: {
    name: 'Protector',
    good: true,
    text: 'Hold 2 on them now, and +1 to I’m Just a Child on them',
    onceText: 'Hold 2 on them now',
    ongoing: { value: 1, moves: ['just-a-child'] },
    gives: { lasting: protection, once: protection },
  },
  mentor: {
    name: 'Mentor',
    good: true,
    text: 'Ask them for Insight whenever you like',
    onceText: 'Ask them for Insight once',
    lets: 'advise',
  },
  bully: {
    name: 'Bully',
    good: false,
    text: '−1 to Threaten or Seize by Force against them',
    ongoing: { value: -1, moves: ['threaten', 'seize'] },
  },
  taskmaster: {
    name: 'Taskmaster',
    good: false,
    text: 'Their orders count as a 7 to 9 Persuade',
    lets: 'order',
  },
  deceiver: {
    name: 'Deceiver',
    good: false,
    text: '−1 to read them',
    ongoing: { value: -1, moves: ['read-person'] },
  },
  distrust: {
    name: 'Distrust',
    good: false,
    text: '−1 to Persuade them',
    ongoing: { value: -1, moves: ['persuade'] },
  },
};

/** Reads "Friend", or "Friend (envious)". */
export function linkName({ kind, adjective }: Link): string {
  return `${links[kind].name}${adjective && ` (${adjective})`}`;
}

export function canAdvise(link: Link): boolean {
  return links[link.kind].lets === 'advise' && !link.spent;
}
