<script lang="ts">
  import { toggled, type Id } from '@cantina/shared/engine/records.ts';
  import { isUp, party } from '@cantina/shared/rulesets/saga/game.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import SkillPicker from '../SkillPicker.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const heroes = $derived(party(context.view).filter(isUp));
  let picked = $state<Id[]>([]);
  const asked = $derived(heroes.filter(({ id }) => picked.length === 0 || picked.includes(id)));
  let skill = $state('Perception');
  let dc = $state<number | null>(15);

  function ask(): void {
    for (const { id } of asked) void context.send({ type: 'call-check', who: id, skill, dc });
    onclose();
  }
</script>

{#snippet button()}<button class="primary big" onclick={ask}>Ask for the roll</button>{/snippet}

<Dialog title="Call for a skill check" icon="dice" {onclose} actions={asked[0] && button}>
  {#if asked[0]}
    <Chips
      legend="Who rolls?"
      options={[
        { value: '', label: 'Everyone' },
        ...heroes.map(({ id, block }) => ({ value: id, label: block.name })),
      ]}
      picked={picked.length > 0 ? picked : ['']}
      onpick={(id, on) => (picked = id ? toggled(picked, id, on) : [])}
    />
    <SkillPicker skills={asked.length === 1 ? asked[0].block.skills : []} bind:skill bind:dc />
  {:else}
    <p>No hero can roll just now.</p>
  {/if}
</Dialog>
