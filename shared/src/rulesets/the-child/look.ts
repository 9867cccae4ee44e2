import { pick, type Row } from '../../story/looks/rows.ts';
import type { Hint } from '../../story/looks/words.ts';
import { lookOf, type PartsLook } from '../../story/looks/look.ts';
import type { Thing } from '../../table/looks/state.ts';
import type { Game } from './game.ts';
import { shippedLook } from './shipped-looks.ts';
import { treasure } from '../../story/looks/things.ts';

// A player's own words are hashed into these rows, so adding to one or reordering it would change their hero.
const rows: readonly Row<Hint>[] = [
  [
    ['tangle|mess|wild', { hair: 'tangled' }],
    ['crop|short|shave', { hair: 'cropped' }],
    ['braid|plait|long', { hair: 'braided' }],
    ['curl|afro', { hair: 'curly' }],
    ['hood|hat|scarf', { hair: 'fringe', hat: 'hood', trim: '#6f8569' }],
  ],
  [
    ['bright|big|wide', { eyes: 'bright' }],
    ['watch|sharp|narrow', { eyes: 'watchful' }],
    ['sleep|tired|dream', { eyes: 'sleepy' }],
    ['goggle|glass', { eyes: 'goggles' }],
  ],
  [
    ['huge', { outfit: 'huge-coat', colour: '#4f7d74' }],
    ['patch', { outfit: 'patchwork', colour: '#a9503a' }],
    ['blanket|cape|cloak', { outfit: 'blanket', colour: '#b5483d' }],
    ['overall|dungaree', { outfit: 'overalls', colour: '#54718f' }],
    ['coat|jacket', { outfit: 'long-coat', colour: '#7a5638' }],
    ['armour|armor|scrap', { outfit: 'scrap', colour: '#5c4a3c' }],
    ['poncho', { outfit: 'poncho', colour: '#d1953f' }],
  ],
  [
    ['tan|olive', { skin: '#dba572' }],
    ['dark|black', { skin: 'brown' }],
    ['brown', { skin: '#b57a4e' }],
    ['pale|white|fair', { skin: 'pale' }],
    ['freckle', { skin: '#f3cba6', extras: ['freckles'] }],
  ],
];

/** A hero as their sheet describes them: `look` has one pick for each of the playbook's rows. */
export function heroLook({ playbook, look }: { playbook: string; look: readonly string[] }): PartsLook {
  const build: PartsLook =
    playbook === 'survivor' ? { body: 'person', head: 'rugged' } : { body: 'child', head: 'young' };
  return Object.assign(build, ...rows.map((row, index) => pick(row, look[index])));
}

/** Only the first words about someone say what they are: "A cook who keeps a dog" is no dog. */
export function npcLook({ name, about }: { name: string; about: string }): PartsLook {
  const [what = ''] = about.split(/[,.;]|\b(?:who|that|with|and|of|has|keeps|loves|hates|wants|from|in)\b/i);
  return shippedLook(name) ?? lookOf(name, `human ${what.replace(/years? old/i, 'child')}`);
}

export function things({ heroes, npcs, hidden }: Game): Thing[] {
  return [
    ...Object.values(heroes).map((hero) => ({
      id: hero.id,
      name: hero.name,
      hero: true,
      look: heroLook(hero),
    })),
    ...Object.values(heroes).flatMap(({ items }) => items.map(treasure)),
    ...Object.values({ ...npcs, ...hidden }).map((npc) => ({
      id: npc.id,
      name: npc.name,
      look: npcLook(npc),
    })),
  ];
}
