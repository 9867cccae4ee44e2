<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { whyAbsent } from '@cantina/shared/rulesets/savage/planning/actions.ts';
  import { turnOffers } from '@cantina/shared/rulesets/savage/offers/figure.ts';
  import type { Trait } from '@cantina/shared/rulesets/savage/terms.ts';
  import { useGame } from './context.ts';
  import { settle } from '../../ui/arrival.ts';
  import Icon from '../../ui/Icon.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import AttackDialog from './AttackDialog.svelte';
  import CastDialog from './CastDialog.svelte';
  import MoreDialog from './MoreDialog.svelte';
  import TraitDialog from './TraitDialog.svelte';
  import { whyNoAttack } from './turn.ts';

  const { character, children }: { character: Id; children?: Snippet } = $props();
  const context = useGame();
  const figure = $derived(context.view.game.figures[character]);
  let open = $state<'attack' | 'cast' | 'more' | { trait: Trait }>();
  const onclose = (): void => void (open = undefined);
</script>

{#snippet tile(label: string, icon: string, why: string | undefined, act: () => unknown, primary = false)}
  <button
    class={['tile', { primary: primary && !why }]}
    aria-disabled={why ? true : undefined}
    onclick={() => (why ? notices.show(why) : act())}
  >
    <Icon name={icon} size={26} />{label}
  </button>
{/snippet}

{#if figure}
  {const absent = $derived(whyAbsent(context.view, figure))}
  {const busy = $derived(whyNoAttack(context.view, figure))}
  <div class="moves" {@attach settle}>
    {@render tile('Attack', 'fight', busy, () => (open = 'attack'))}
    {#if figure.sheet.powers.length > 0}{@render tile('Force', 'force', busy, () => (open = 'cast'))}{/if}
    {@render tile('Trait', 'dice', absent, () => (open = { trait: 'notice' }))}
    {@render tile('Other', 'more', absent, () => (open = 'more'))}
    {#each turnOffers(context.view, figure).filter(({ group }) => group !== 'pace') as { label, icon, why, intent } (label)}
      {@render tile(
        label,
        icon ?? 'next',
        why,
        () => intent && context.sendOffered(intent),
        busy !== undefined,
      )}
    {/each}
    {@render children?.()}
  </div>
  {#if open === 'attack'}
    <AttackDialog {figure} {onclose} />
  {:else if open === 'cast'}
    <CastDialog {figure} {onclose} />
  {:else if open === 'more'}
    <MoreDialog {figure} onwill={(trait) => (open = { trait })} {onclose} />
  {:else if open}
    <TraitDialog {figure} first={open.trait} {onclose} />
  {/if}
{/if}

<style>
  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .tile {
    flex: 1 1 0;
    min-width: max(var(--target), 2.9rem);
    padding-inline: 0;
    font-size: 0.8125rem;
  }
  .primary {
    --tone: var(--on-accent);
  }
</style>
