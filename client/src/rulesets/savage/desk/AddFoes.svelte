<script lang="ts">
  import { blankBlock } from '@cantina/shared/rulesets/savage/lists/bestiary.ts';
  import { contentOf } from '@cantina/shared/rulesets/savage/content.ts';
  import { unitName } from '@cantina/shared/rulesets/savage/narration/narrate.ts';
  import type { Block, Foe } from '@cantina/shared/rulesets/savage/packs/schemas.ts';
  import FireOrSave from '../../../mc/FireOrSave.svelte';
  import type { SentIntent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { drafting } from '../../../forms/bound.ts';
  import * as ask from '../../../forms/fields.ts';
  import Form from '../../../forms/Form.svelte';
  import { useDraft } from '../../../table/drafts.svelte.ts';
  import { useGame } from '../context.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { foeLook } from '@cantina/shared/rulesets/savage/look.ts';
  import Portrait from '../../../art/Portrait.svelte';
  import BlockForm from './BlockForm.svelte';
  import NewLook from '../../../looks/NewLook.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const content = $derived(contentOf(context.view.table));
  const draft = useDraft<Block>('foe', blankBlock);
  let listed = $state<Block>();
  let own = $state(false);
  const block = $derived(own ? draft.value : listed);
  const arrival = $state({ count: 1, distance: 12, hidden: false, ally: false });
  const { count, distance, hidden, ally } = $derived(arrival);
  const at = drafting(arrival);
  const fields = $derived([
    ask.number('How many', at('count'), 20, 1),
    ask.number('Inches from the heroes', at('distance'), 1000),
    ask.toggle('Hidden', at('hidden'), 'Only you know, until you reveal them'),
    ask.toggle('On the heroes’ side', at('ally')),
  ]);

  function begin({ id: _, ...from }: Foe): void {
    listed = structuredClone($state.snapshot(from));
    arrival.count = from.wild || from.vehicle ? 1 : 3;
  }
</script>

{#snippet buttons()}
  <FireOrSave
    label={hidden ? 'Hide them' : 'Put on the table'}
    name={block?.name || 'Foes'}
    intent={{
      type: 'add-foes',
      block: $state.snapshot(block),
      count,
      distance,
      hidden,
      side: ally ? 'heroes' : 'foes',
    } satisfies SentIntent}
    draft={own ? draft : undefined}
    {onclose}
  />
{/snippet}

<Dialog
  title={block?.name || 'Foes and vehicles'}
  icon="clankers"
  wide={!block}
  {onclose}
  actions={block && buttons}
>
  {#if block}
    <NewLook name={block.name} usual={foeLook(block.name, { ...block, weapons: [] })} />
    <Form {fields} />
    <details open={own}>
      <summary>Stat block</summary>
      <BlockForm
        bind:block={() => block, (changed) => (own ? (draft.value = changed) : (listed = changed))}
        {content}
      />
    </details>
  {:else}
    <div class="grid">
      {#each Object.values(content.foes) as foe (foe.id)}
        <Choice
          label={foe.name}
          detail={foe.vehicle ? 'Vehicle' : foe.wild ? 'Wild Card' : 'Extra'}
          onclick={() => begin(foe)}
        >
          <Portrait look={foeLook(foe.name, { look: foe.look, weapons: [] })} size={44} foe />
        </Choice>
      {/each}
      <Choice
        label="One of my own"
        detail="A foe, an ally or a vehicle"
        icon="edit"
        onclick={() => (own = true)}
      />
      {#each Object.values(context.view.game.hidden) as unit (unit.id)}
        <Choice
          label="Forget {unitName(unit)}"
          detail="They are hidden, and will never appear"
          icon="delete"
          onclick={() => context.send({ type: 'remove', figure: unit.id })}
        />
      {/each}
    </div>
  {/if}
</Dialog>
