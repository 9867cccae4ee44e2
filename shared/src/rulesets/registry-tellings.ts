import type { ById } from '../engine/records.ts';
import type { Telling } from '../storybook/telling.ts';
import { telling as cloneWars } from './clone-wars/telling.ts';
import { telling as saga } from './saga/telling.ts';
import { telling as savage } from './savage/telling.ts';
import { telling as skirmish } from './skirmish/telling.ts';
import { telling as theChild } from './the-child/telling.ts';

/** How each game is told in the storybook, by its id. Apart from the rest, so that a browser loads no rules with it. */
export const tellings: ById<Telling> = {
  'clone-wars': cloneWars,
  'the-child': theChild,
  skirmish,
  savage,
  saga,
};
