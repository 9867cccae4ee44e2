<script lang="ts">
  import { fighters } from '@cantina/shared/rulesets/saga/game.ts';
  import { acrossIds, bandNames, type Band, type Side } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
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
  <Toggle
    label="One band at a time"
    detail="No shift from Long straight to Short"
    on={game.options.oneBand}
    onchange={(oneBand) => context.send({ type: 'set-options', oneBand })}
  />
  <Chips
    legend="A shot across an Unreachable gap counts as"
    options={acrossIds.map((value) => ({
      value,
      label: value === 'unreachable' ? 'No shot' : bandNames[value],
    }))}
    picked={[game.options.across]}
    onpick={(across, on) => on && context.send({ type: 'set-options', across })}
  />
</Dialog>
