<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { activeHeroes } from '@cantina/shared/rulesets/the-child/game.ts';
  import type { Npc } from '@cantina/shared/rulesets/the-child/schemas.ts';
  import { clock } from '@cantina/shared/rulesets/the-child/terms.ts';
  import { useGame } from '../context.ts';
  import Confirm from '../../../ui/Confirm.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import TextForm from '../../../ui/TextForm.svelte';
  import CorrectTies from './CorrectTies.svelte';

  const { npc, hidden, onclose }: { npc: Npc; hidden: boolean; onclose: () => void } = $props();
  const context = useGame();
  const numbers = [
    { field: 'harm', label: 'Harm taken (3 ends their fight)' },
    { field: 'weapon', label: 'Harm they deal' },
    { field: 'armour', label: 'Armour' },
  ] as const;
  const correct = (change: object): Promise<boolean> =>
    context.send({ type: 'correct-npc', npc: npc.id, ...change });
  let removing = $state(false);
</script>

<Dialog title={npc.name} icon="npc" {onclose}>
  <TextForm
    label="Name"
    action="Rename"
    value={npc.name}
    most={limits.name}
    onsubmit={(name) => correct({ name })}
  />
  <TextForm
    label="What everyone can tell"
    action="Save"
    value={npc.about}
    most={limits.line}
    onsubmit={(about) => correct({ about })}
  />
  {#each numbers as { field, label } (field)}
    <Stepper {label} value={npc[field]} max={clock.full} onchange={(value) => correct({ [field]: value })} />
  {/each}
  {#each hidden ? [] : activeHeroes(context.view.game) as hero (hero.id)}<CorrectTies
      {hero}
      person={npc}
      title="Ties with {hero.name}"
    />{/each}
  {#snippet actions()}
    {#if hidden}
      <button class="primary" onclick={() => context.send({ type: 'reveal-npc', npc: npc.id }).then(onclose)}>
        Reveal
      </button>
    {:else}
      <button class="primary" onclick={() => correct({ away: !npc.away }).then(onclose)}>
        {npc.away ? 'Bring them back' : 'They stay behind'}
      </button>
    {/if}
    <button onclick={() => (removing = true)}>They leave for good</button>
  {/snippet}
</Dialog>

{#if removing}
  <Confirm
    title="{npc.name} leaves for good?"
    yes="Yes, they leave"
    onyes={() => context.send({ type: 'remove-npc', npc: npc.id })}
    onclose={() => (removing = false)}
  >
    <p>Every link, debt and hold goes with them. Undo brings it all back.</p>
  </Confirm>
{/if}
