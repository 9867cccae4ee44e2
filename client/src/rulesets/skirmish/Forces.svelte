<script lang="ts">
  import { listed } from '@cantina/shared/engine/words.ts';
  import { commandersOf, fighters, inPlay, phaseOf } from '@cantina/shared/rulesets/skirmish/game.ts';
  import { sideIds, sides } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
  import Clocks from '../../table/scene/Clocks.svelte';
  import Signals from '../../table/actions/Signals.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { useCommand } from './command.svelte.ts';
  import FigureDialog from './FigureDialog.svelte';
  import { colours, statesOf } from './picture.ts';
  import Face from './Face.svelte';

  const command = useCommand();
  const { context } = command;
  const { game, table, story } = $derived(context.view);
  const { mission, dice, turn } = $derived(game.battle);
  const all = $derived([...Object.values(game.figures), ...Object.values(game.hidden)]);
  let open = $state<string>();
  // Eighty faces at once would freeze a phone.
  const facesAtOnce = 10;
  let faces = $state(facesAtOnce);

  $effect(() => {
    const timer = faces < all.length ? setTimeout(() => (faces += facesAtOnce)) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#if context.isMc && presentSeats(table).length === 1}
  <section class="panel stack">
    <h2>Invite your players</h2>
    <Lazy load={() => import('../../mc/Invitation.svelte')}>
      {#snippet children({ default: Invitation })}<Invitation />{/snippet}
    </Lazy>
  </section>
{/if}
{#if story.scene}<div class="panel">
    <h2>{story.scene.title}</h2>
    <p class="prose">{story.scene.text}</p>
  </div>{/if}
<Clocks />
{#if mission}
  <h2>{mission.title}</h2>
  <p class="muted">{mission.brief}</p>
{:else}
  <p class="muted">The forces go here, once the referee has picked a battle.</p>
{/if}
{#if context.isMc && phaseOf(game) === 'fighting'}
  <Toggle
    label="Move figures by hand"
    detail="Anyone, anywhere, with no reactions"
    on={command.byHand}
    onchange={(on) => (command.byHand = on)}
  />
{/if}
{#each mission ? sideIds : [] as side (side)}
  {const people = $derived(commandersOf(game, side).map(({ id }) => seatName(table, id)))}
  <section class="panel stack tight" style:--tone={colours[side]}>
    <h2 class="row toned"><Icon name={side} />{sides[side].many}: {fighters(game, side).length}</h2>
    <p><b>{listed(people) || 'The referee'}:</b> {mission?.goals[side].text}</p>
    {#if dice && phaseOf(game) === 'fighting'}
      <small class="muted">
        They rolled {dice[side]} for turn {turn}, so a group needs someone of Rep {dice[side]} or more to act.
      </small>
    {/if}
    {#each all.filter((figure) => figure.side === side) as figure (figure.id)}
      <button class={['quiet', { fighting: inPlay(figure) }]} onclick={() => (open = figure.id)}>
        <span class="row face">
          {#if all.indexOf(figure) < faces}<Face figure={figure.id} size={28} />{/if}
        </span>
        <span class="grow">{figure.name}</span>
        <small class="muted">{statesOf(game, figure)[0]?.text ?? `Rep ${figure.rep}`}</small>
      </button>
    {/each}
  </section>
{/each}
<Signals />
{#if open}<FigureDialog thing={open} onclose={() => (open = undefined)} />{/if}

<style>
  .face {
    flex: none;
    width: 28px;
    height: 28px;
  }
  section button {
    padding: 0;
    text-align: left;
  }
  section button + button {
    margin-top: -6px;
  }
  .fighting {
    color: var(--text);
  }
</style>
