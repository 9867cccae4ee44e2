<script lang="ts">
  import type { Content } from '@cantina/shared/rulesets/savage/content.ts';
  import { describeArmour, describeWeapon } from '@cantina/shared/rulesets/savage/lists/gear.ts';
  import IconButton from '../../../ui/IconButton.svelte';
  import Select from '../../../ui/Select.svelte';

  let {
    content,
    weapons = $bindable(),
    armour = $bindable(),
  }: { content: Pick<Content, 'weapons' | 'armours'>; weapons: string[]; armour: string | null } = $props();
  const suits = $derived(
    Object.values(content.armours).map(
      (each) => [each.id, `${each.name} (${describeArmour(each)}, ${each.weight} lb)`] as const,
    ),
  );
</script>

<Select label="Armour" options={[[null, 'None'], ...suits]} value={armour} onpick={(id) => (armour = id)} />
<ul class="stack tight">
  {#each Object.values(content.weapons) as weapon (weapon.id)}
    {const { id, name, weight } = $derived(weapon)}
    {const count = $derived(weapons.filter((each) => each === id).length)}
    <li class="row tight">
      <span class="grow">
        <b class={{ toned: count > 0 }}>{name}</b><br /><small class="muted">
          {describeWeapon(weapon)}, {weight} lb
        </small>
      </span>
      <IconButton
        icon="less"
        class=""
        label="Put down a {name}"
        disabled={count === 0}
        onclick={() => (weapons = weapons.toSpliced(weapons.indexOf(id), 1))}
      />
      <output class="display" aria-label={name}>{count}</output>
      <IconButton
        icon="add"
        class=""
        label="Take a {name}"
        disabled={weapons.length >= 8}
        onclick={() => (weapons = [...weapons, id])}
      />
    </li>
  {/each}
</ul>

<style>
  output {
    min-width: 1.25rem;
    text-align: center;
  }
</style>
