<script lang="ts">
  import { fighters } from '@cantina/shared/rulesets/saga/game.ts';
  import { acrossIds, bandNames, type Band, type Side } from '@cantina/shared/rulesets/saga/terms.ts';
  import { sending, saving } from '../../../forms/bound.ts';
  import * as ask from '../../../forms/fields.ts';
  import Form from '../../../forms/Form.svelte';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import BandChips from './BandChips.svelte';
  import Grid from './Grid.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
  const pairings = [
    { label: 'Foes and heroes', rows: 'foes', columns: 'heroes' },
    { label: 'Among heroes', rows: 'heroes', columns: 'heroes' },
    { label: 'Among foes', rows: 'foes', columns: 'foes' },
  ] as const;
  let pairing = $state.raw<{ rows: Side; columns: Side }>(pairings[0]);
  let band = $state<Band>('short');
  const all = $derived(
    fighters(game).toSorted((a, b) => a.block.name.localeCompare(b.block.name, 'en', { numeric: true })),
  );
  const at = $derived(saving(game.options, sending(context, 'set-options', {})));
  const across = acrossIds.map((id) => [id, id === 'unreachable' ? 'No shot' : bandNames[id]] as const);
  const fields = $derived([
    ask.toggle('One band at a time', at('oneBand'), 'No shift from Long straight to Short'),
    ask.one('A shot across an Unreachable gap counts as', at('across'), across),
  ]);
</script>

<Dialog title="Bands" icon="spot" wide {onclose}>
  {#if game.order}
    <BandChips legend="Pick a band, then tap a pair, a name for all their pairs, or All" bind:band />
    {#key pairing}
      <Grid
        rows={all.filter(({ side }) => side === pairing.rows)}
        columns={all.filter(({ side }) => side === pairing.columns)}
        onpick={(from, to) => context.send({ type: 'set-bands', from, to, band })}
      />
    {/key}
    <Chips
      legend="Show"
      options={pairings.map((value) => ({ value, label: value.label }))}
      picked={pairings.filter((each) => each === pairing)}
      onpick={(value) => (pairing = value)}
    />
  {:else}
    <p>There are bands only during a fight. Add foes, then start one from your desk.</p>
  {/if}
  <Form {fields} />
</Dialog>
