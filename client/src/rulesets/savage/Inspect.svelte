<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { isUp, leaderOf } from '@cantina/shared/rulesets/savage/game.ts';
  import { useGame } from './context.ts';
  import SheetTabs from '../../things/SheetTabs.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import AttackDialog from './AttackDialog.svelte';
  import Sheet from './Sheet.svelte';
  import { attackerAt } from './turn.ts';

  /** What a tap on a figure opens: an attack on an enemy in your turn, and otherwise its sheet. */
  const { who, onclose }: { who: Id; onclose: () => void } = $props();
  const context = useGame();
  const figure = $derived(leaderOf(context.view.game, who));
  const attacker = $derived(attackerAt(context));
</script>

{#if context.isMc}
  <Lazy load={() => import('./desk/Editor.svelte')}>
    {#snippet children({ default: Editor })}<Editor thing={figure?.id ?? who} {onclose} />{/snippet}
  </Lazy>
{:else if attacker && isUp(figure) && figure.side !== attacker.side}
  <AttackDialog figure={attacker} aimedAt={figure.id} {onclose} />
{:else if figure}
  <Dialog title="Sheet" {onclose}>
    <SheetTabs character={figure.id}><Sheet character={figure.id} /></SheetTabs>
  </Dialog>
{/if}
