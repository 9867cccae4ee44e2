<script lang="ts">
  import { untrack } from 'svelte';
  import type { Hero } from '@cantina/shared/rulesets/the-child/game.ts';
  import { playbookOf } from '@cantina/shared/rulesets/the-child/playbooks.ts';
  import { usePlace } from '../../table/place.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Looks from './Looks.svelte';

  const { hero, onclose }: { hero: Hero; onclose: () => void } = $props();
  const place = usePlace();
  const draft = $state(untrack(() => ({ name: hero.name, look: [...hero.look] })));

  async function save(): Promise<void> {
    const same = draft.name === hero.name && draft.look.join() === hero.look.join();
    if (same || (await place.send({ type: 'describe-hero', hero: hero.id, ...draft }))) onclose();
  }
</script>

<Dialog title="Name and look" {onclose}>
  <Looks
    playbook={hero.playbook}
    rows={playbookOf(hero.playbook, hero)?.looks ?? []}
    bind:name={draft.name}
    bind:look={draft.look}
  />
  {#snippet actions()}<button class="primary big" onclick={save}>Save</button>{/snippet}
</Dialog>
