<script lang="ts">
  import type { Combatant } from '@cantina/shared/rulesets/saga/game.ts';
  import { useGame } from './context.ts';
  import Face from '../../table/scene/Face.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Health from './Health.svelte';
  import { marksOf } from '@cantina/shared/rulesets/saga/stage.ts';

  const { one, centre, onclick }: { one: Combatant; centre?: Combatant; onclick: () => void } = $props();
  const context = useGame();
  const { game } = $derived(context.view);
</script>

<button class={[one.side === 'heroes' ? 'good' : 'bad', { now: game.order?.current === one.id }]} {onclick}>
  <Face who={one.id} size={one === centre ? 38 : 30} />
  <span class="grow">
    {one.block.name}
    <Health {one} />
    {#each marksOf(game, one, centre) as { icon, tone, text } (text)}
      <small class={['row toned', tone]}><Icon name={icon} size={12} />{text}</small>
    {/each}
  </span>
</button>

<style>
  button {
    gap: 5px;
    max-width: 100%;
    padding: 3px 8px 3px 4px;
    border-color: color-mix(in srgb, var(--tone) 45%, transparent);
    background: #0a0e1cf0;
    font-size: 0.8125rem;
    line-height: 1.1;
    text-align: left;
  }
  span {
    flex-basis: auto;
  }
  .now {
    border-color: var(--accent);
    box-shadow: 0 0 10px #ffb54788;
  }
  small {
    gap: 3px;
    margin-top: 2px;
    font-size: 0.75rem;
  }
</style>
