<script lang="ts">
  import { untrack } from 'svelte';
  import { foesAt } from '@cantina/shared/rulesets/saga/content.ts';
  import type { TypedBlock } from '@cantina/shared/rulesets/saga/schemas.ts';
  import { most } from '@cantina/shared/rulesets/saga/terms.ts';
  import FireOrSave from '../../../mc/FireOrSave.svelte';
  import type { SentIntent } from '@cantina/shared/rulesets/saga/intents.ts';
  import { useGame } from '../context.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import BlockDialog from '../BlockDialog.svelte';
  import { blockLook } from '@cantina/shared/rulesets/saga/look.ts';
  import Portrait from '../../../art/Portrait.svelte';
  import BandChips from './BandChips.svelte';
  import NewLook from '../../../looks/NewLook.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const { game, table } = $derived(context.view);
  let block = $state.raw<TypedBlock>();
  let typing = $state(false);
  let count = $state(1);
  let band = $state(untrack(() => game.opening));
  let hidden = $state(false);
  let friendly = $state(false);
  const placed = $derived(game.order !== null || hidden);
</script>

{#snippet buttons()}
  {#if block}
    <FireOrSave
      label={hidden ? 'Hide them' : 'Put them on the table'}
      name="{count} × {block.name}"
      intent={{
        type: 'add-combatants',
        block,
        count,
        hidden,
        side: friendly ? 'heroes' : 'foes',
        ...(placed && { band }),
      } satisfies SentIntent}
      {onclose}
    />
  {/if}
{/snippet}

<Dialog title={block?.name ?? 'Add foes'} icon="clankers" {onclose} actions={block && buttons}>
  {#if block}
    <NewLook name={block.name} usual={blockLook(block)} />
    <Stepper label="How many?" value={count} min={1} max={most.group} onchange={(value) => (count = value)} />
    <Toggle
      label="Hidden"
      detail="Only you know of them, until you reveal them"
      on={hidden}
      onchange={(on) => (hidden = on)}
    />
    <Toggle label="On the heroes’ side" on={friendly} onchange={(on) => (friendly = on)} />
    {#if placed}<BandChips legend="How far from the other side?" bind:band />{/if}
  {:else}
    <div class="stack tight">
      <Choice
        label="Paste or type a stat block"
        detail="From a book, a web page or your notes"
        icon="edit"
        onclick={() => (typing = true)}
      />
      {#each Object.entries(foesAt(table)) as [id, foe] (id)}
        <Choice
          label={foe.name}
          detail={[foe.about, `${foe.hp} hp`, `Reflex ${foe.reflex}`, foe.attacks[0]?.name]
            .filter(Boolean)
            .join(' · ')}
          onclick={() => (block = foe)}
        >
          <Portrait look={blockLook(foe)} foe size={44} />
        </Choice>
      {/each}
    </div>
  {/if}
</Dialog>
{#if typing}<BlockDialog
    title="A foe of your own"
    onblock={(typed) => Boolean((block = typed))}
    onclose={() => (typing = false)}
  />{/if}
