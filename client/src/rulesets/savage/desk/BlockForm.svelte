<script lang="ts">
  import { untrack } from 'svelte';
  import type { Content } from '@cantina/shared/rulesets/savage/content.ts';
  import type { Block } from '@cantina/shared/rulesets/savage/packs/schemas.ts';
  import { powerIds, powers } from '@cantina/shared/rulesets/savage/lists/powers.ts';
  import { arcIds, titled } from '@cantina/shared/rulesets/savage/terms.ts';
  import { ratingFrom } from '@cantina/shared/rulesets/savage/packs/ratings.ts';
  import { bound, saving } from '../../../forms/bound.ts';
  import * as ask from '../../../forms/fields.ts';
  import Form from '../../../forms/Form.svelte';

  let { block = $bindable(), content }: { block: Block; content: Content } = $props();
  let typed = $state(untrack(() => block.traits.join(', ')));
  const at = $derived(saving(block, (change) => (block = { ...block, ...change })));
  const unread = $derived(block.traits.find((each) => !ratingFrom(each)));
  const weapons = { noun: 'Weapon', add: 'Add a weapon of my own', most: 6 };
  const shields = { noun: 'Shield', add: 'Add a shield', most: 4 };
  const cannon = { name: 'Cannon', damage: '3d8', range: 24, rof: 1, shots: 0, ap: 0, reach: 0, weight: 0 };
  const powerNames = powerIds.map((id) => [id, powers[id].name] as const);
  const placeholder = 'Vigor d8, Shooting d8, Notice d6';

  function read(text: string): void {
    typed = text;
    at('traits').set(text.split(/[,;\n]/).flatMap((each) => each.trim() || []));
  }

  const printed = (key: 'pace' | 'parry' | 'toughness', max: number): ask.Field =>
    ask.optionalBox(
      titled(key),
      bound(block[key], (value) => (block = { ...block, [key]: value })),
      max,
      'By rule',
    );
  const fields = $derived([
    ask.name(at('name')),
    ask.toggle('A Wild Card', at('wild')),
    ask.toggle('A vehicle', at('vehicle'), 'Its traits are those of its own crew'),
    ask.text('Traits. An attribute left out is d6', bound(typed, read), { long: true, placeholder }),
    unread !== undefined && ask.note(`“${unread}” is not a trait and a die yet.`, 'toned mixed'),
    ask.group('boxes', '', [printed('pace', 200), printed('parry', 30), printed('toughness', 200)]),
    ask.number('Armour, added to Toughness', at('armour'), 100),
    ask.toggle('Heavy Armor', at('heavyArmour')),
    ask.number('Size', at('size'), 10, -2),
    ask.some('Weapons', at('weapons'), ask.byName(content.weapons)),
    ask.list(weapons, at('ownWeapons'), { ...cannon, tags: [] }, (at) => [
      ask.name(at('name'), 'Weapon'),
      ask.text('Damage, such as 3d8 or STR+2', at('damage'), { most: 12 }),
      ask.number('Short range, or 0', at('range'), 250),
      ask.number('Rate of fire', at('rof'), 6, 1),
      ask.number('Armour piercing', at('ap'), 100),
    ]),
    ask.list(shields, at('shields'), { arc: 'all', toughness: 15, hits: 3, heavy: false }, (at) => [
      ask.menu('Shield arc', at('arc'), ask.titled(arcIds)),
      ask.number('Shield Toughness', at('toughness'), 200, 1),
      ask.number('Hits', at('hits'), 20, 1),
      ask.toggle('It counts as Heavy Armor', at('heavy')),
    ]),
    ask.some('Edges and the like', at('edges'), ask.byName(content.features)),
    ask.some('Powers, which need the Arcane Background', at('powers'), powerNames),
  ]);
</script>

<div class="stack tight"><Form {fields} /></div>
