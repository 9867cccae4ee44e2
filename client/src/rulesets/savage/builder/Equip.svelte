<script lang="ts">
  import { contentOf } from '@cantina/shared/rulesets/savage/content.ts';
  import type { Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { byId } from '@cantina/shared/table/packs.ts';
  import { useGame } from '../context.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Gear from './Gear.svelte';
  import Load from './Load.svelte';

  const { hero, onclose }: { hero: Figure; onclose: () => void } = $props();
  const context = useGame();
  // svelte-ignore state_referenced_locally
  let [weapons, armour] = $state([hero.sheet.weapons.map(({ id }) => id), hero.sheet.armour?.id ?? null]);
  // What a hero has stays on the lists, even if its pack has gone.
  const content = $derived.by(() => {
    const [listed, own] = [contentOf(context.view.table), hero.sheet];
    return {
      weapons: { ...listed.weapons, ...byId(own.weapons) },
      armours: { ...listed.armours, ...byId(own.armour ? [own.armour] : []) },
    };
  });
  const sheet = $derived({
    ...hero.sheet,
    weapons: weapons.flatMap((id) => content.weapons[id] ?? []),
    armour: content.armours[armour ?? ''] ?? null,
  });

  async function save(): Promise<void> {
    if (await context.send({ type: 'equip', figure: hero.id, weapons: [...weapons], armour })) onclose();
  }
</script>

<Dialog title="Gear for {hero.name}" icon="gear" {onclose}>
  <Gear {content} bind:weapons bind:armour />
  {#snippet actions()}
    <Load {sheet} />
    <button class="primary big" onclick={save}>Carry this</button>{/snippet}
</Dialog>
