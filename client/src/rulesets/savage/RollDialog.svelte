<script lang="ts">
  import type { Snippet } from 'svelte';
  import { percent, signed } from '@cantina/shared/engine/words.ts';
  import { actorsRollIn } from '@cantina/shared/rulesets/savage/planning/plans.ts';
  import type { SentIntent } from '@cantina/shared/rulesets/savage/intents.ts';
  import { risksOf } from '@cantina/shared/rulesets/savage/planning/risks.ts';
  import { needed, oddsOf } from '@cantina/shared/rulesets/savage/planning/roll.ts';
  import type { Check } from '@cantina/shared/rulesets/savage/steps.ts';
  import { traitName } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from './context.ts';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    title: string;
    icon: string;
    intent: SentIntent | undefined;
    /** The roll as it stands, or why it cannot be made. */
    plan: { readonly check: Check } | string;
    verb?: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, icon, intent, plan, verb = 'Roll', onclose, children }: Props = $props();
  const context = useGame();

  const figure = $derived(
    intent && 'figure' in intent ? context.view.game.figures[intent.figure] : undefined,
  );
  const risks = $derived(
    intent && figure && typeof plan !== 'string'
      ? risksOf(context.view.game, figure, intent, plan.check, context.isMc)
      : undefined,
  );

  // The dialog shuts first, so that a second tap has nothing to land on.
  function roll(): void {
    const sent = intent;
    onclose();
    if (sent) void context.send(sent);
  }
</script>

<Dialog low {title} {icon} {onclose}>
  {@render children()}
  {#snippet actions()}
    {#if typeof plan === 'string'}
      <p class="forecast toned mixed" role="status"><b>{plan}</b></p>
    {:else if risks?.asks}
      <p class="forecast toned mixed" role="status"><b>{risks.warnings.join(' ')}</b></p>
    {:else}
      {const { check } = $derived(plan)}
      {const { test, trait } = $derived(actorsRollIn(check))}
      {const odds = $derived(oddsOf(test))}
      <div class="forecast" role="status">
        {#each risks?.warnings ?? [] as warning (warning)}<p class="toned mixed"><b>{warning}</b></p>{/each}
        <p>
          <b>{traitName(trait)} {test.count > 1 ? test.count : ''}d{test.sides}</b>{test.wild
            ? ' and the Wild Die'
            : ''}{test.modifiers.map(({ source, value }) => `, ${signed(value)} ${source}`).join('')}
        </p>
        <p class="muted">
          {#if check.goal.kind === 'resist'}
            You must beat their {traitName(check.trait)} d{check.test.sides}.
          {:else}
            Needs {needed(test)}: <b class="toned good">{percent(odds.success)}</b>, and {percent(odds.raise)} for
            a raise.
          {/if}
        </p>
      </div>
    {/if}
    <button class="primary big grow" disabled={typeof plan === 'string'} onclick={roll}>
      {risks?.asks ? 'Ask the GM' : verb}
    </button>
  {/snippet}
</Dialog>

<style>
  .forecast {
    flex: 0 0 100%;
  }
</style>
