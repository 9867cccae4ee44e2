<script lang="ts">
  import type { Figure } from '@cantina/shared/rulesets/savage/game.ts';
  import { useGame } from './context.ts';
  import Chips from '../../ui/Chips.svelte';

  let { figure, actions = $bindable() }: { figure: Figure; actions: number } = $props();
  const context = useGame();
  const options = [
    { value: 1, label: 'One' },
    { value: 2, label: 'Two, −2' },
    { value: 3, label: 'Three, −4' },
  ];
</script>

{#if context.view.game.order?.current === figure.unit && figure.go.deeds.length === 0}
  <Chips legend="Actions this turn" {options} picked={[actions]} onpick={(value) => (actions = value)} />
{/if}
