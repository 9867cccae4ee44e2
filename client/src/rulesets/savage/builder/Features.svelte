<script lang="ts">
  import { toggled } from '@cantina/shared/engine/records.ts';
  import { whyNotEdge } from '@cantina/shared/rulesets/savage/building/build.ts';
  import type { Content } from '@cantina/shared/rulesets/savage/content.ts';
  import { describeFeature } from '@cantina/shared/rulesets/savage/lists/features.ts';
  import type { Pick } from '@cantina/shared/rulesets/savage/intents.ts';
  import type { Sheet } from '@cantina/shared/rulesets/savage/schemas.ts';
  import { has } from '@cantina/shared/rulesets/savage/building/sheet.ts';
  import Choice from '../../../ui/Choice.svelte';
  import OwnFeature from './OwnFeature.svelte';

  let { picks = $bindable(), content, sheet }: { picks: Pick[]; content: Content; sheet: Sheet } = $props();
  const sections = [
    ['Hindrances: a major gives 2 points, and two minors 1 each', ['minor', 'major']],
    ['Edges: 2 hindrance points each', ['edge']],
  ] as const;
</script>

{#each sections as [title, kinds] (title)}
  {const fits = $derived((kind: string) => kinds.some((each) => each === kind))}
  <h3>{title}</h3>
  <div class="grid">
    {#each Object.values(content.features).filter(({ kind }) => fits(kind)) as listing (listing.id)}
      {const { id, name, kind } = $derived(listing)}
      {const on = $derived(picks.includes(id))}
      <Choice
        label={kind === 'edge' ? name : `${name} (${kind})`}
        detail={describeFeature(listing)}
        why={on
          ? undefined
          : has(sheet, id)
            ? 'You have this already.'
            : whyNotEdge(content, sheet, 'novice', listing)}
        pressed={on}
        onclick={() => (picks = toggled(picks, id, !on))}
      />
    {/each}
    {#each picks as own, index (index)}
      {#if typeof own !== 'string' && fits(own.kind)}
        <Choice
          label="{own.name} ({own.kind})"
          detail={describeFeature(own)}
          pressed
          onclick={() => (picks = picks.toSpliced(index, 1))}
        />
      {/if}
    {/each}
  </div>
  <OwnFeature {kinds} onadd={(own) => (picks = [...picks, own])} />
{/each}
