import { rankIds, ranks, type Nature } from '@cantina/shared/rulesets/clone-wars/terms.ts';

export const rankOptions = rankIds.map((value) => ({ value, label: ranks[value] }));

export const natureOptions: readonly { value: Nature; label: string }[] = [
  { value: 'droid', label: 'Droid' },
  { value: 'jedi', label: 'Jedi' },
  { value: 'sith', label: 'Sith' },
  { value: 'other', label: 'Something else' },
];
