<script lang="ts">
  import type { Combatant } from '@cantina/shared/rulesets/saga/game.ts';

  const { one }: { one: Combatant } = $props();
  const share = $derived(one.hp / one.block.hp);
</script>

<small class={share > 0.5 ? 'good' : share > 0.25 ? 'mixed' : 'bad'} style:--share="{100 * share}%">
  {one.hp}/{one.block.hp} hp
</small>

<style>
  small {
    display: block;
    width: 100%;
    padding-bottom: 4px;
    background: linear-gradient(90deg, var(--tone) var(--share), var(--line) 0) bottom / 100% 3px no-repeat;
    font-size: 0.75rem;
    font-weight: 400;
    white-space: nowrap;
  }
</style>
