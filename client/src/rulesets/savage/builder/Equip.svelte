<script lang="ts">
  import { contentOf } from '@cantina/shared/rulesets/savage/content.ts';
  import type { Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { usePlace } from '../../../table/place.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Gear from './Gear.svelte';

  const { hero, onclose }: { hero: Figure; onclose: () => void } = $props();
  const place = usePlace();
  // svelte-ignore state_referenced_locally
  let [weapons, armour] = $state([hero.sheet.weapons.map(({ id }) => id), hero.sheet.armour?.id ?? null]);

  async function save(): Promise<void> {
    if (await place.send({ type: 'equip', figure: hero.id, weapons: [...weapons], armour })) onclose();
  }
</script>

<Dialog title="Gear for {hero.name}" icon="gear" {onclose}>
  <Gear content={contentOf(place.view.table)} bind:weapons bind:armour />
  {#snippet actions()}<button class="primary big" onclick={save}>Carry this</button>{/snippet}
</Dialog>
