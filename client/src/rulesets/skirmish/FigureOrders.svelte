<script lang="ts">
  import {
    activeFigures,
    inPlay,
    isQuarry,
    phaseOf,
    strideOf,
  } from '@cantina/shared/rulesets/skirmish/game.ts';
  import { inchesText } from '@cantina/shared/map/point.ts';
  import { whyNotFree } from '@cantina/shared/rulesets/skirmish/legal.ts';
  import { attacksOn } from '@cantina/shared/rulesets/skirmish/offers/attacks.ts';
  import { figureOffers, ownOffers } from '@cantina/shared/rulesets/skirmish/offers/figure.ts';
  import type { Figure } from '@cantina/shared/rulesets/skirmish/schemas.ts';
  import { whyNoShots } from '@cantina/shared/rulesets/skirmish/shot.ts';
  import Form from '../../forms/Form.svelte';
  import Answers from '../../table/actions/Answers.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import Bearing from './Bearing.svelte';
  import { useCommand, type Mode } from './command.svelte.ts';
  import { overruleForm } from './referee-forms.ts';
  import { sightingsOf, statesOf } from './picture.ts';

  const { figure }: { figure: Figure } = $props();
  const command = useCommand();
  const { game, mode, spot } = $derived(command);
  const { view } = $derived(command.context);
  const own = $derived(command.commands(figure.side));
  const acting = $derived(own && figure.go !== null);
  const free = $derived(acting && !whyNotFree(game, figure));
  const placing = $derived(
    own && command.places(figure) && (command.context.isMc || phaseOf(game) === 'mustering'),
  );
  const dismissible = $derived(placing && (command.context.isMc || !isQuarry(game, figure.id)));
  const group = $derived(activeFigures(game).map(({ id }) => id));
  const target = $derived(game.figures[command.target ?? '']);
  const plan = $derived(spot && command.plan(figure, spot));
  const facts = $derived([
    `Rep ${figure.rep}`,
    ...(acting ? [`${inchesText(strideOf(figure))} left`] : []),
    ...statesOf(game, figure).map(({ text }) => text),
  ]);
  const offers = $derived(
    (acting ? figureOffers(view, figure, command.together) : []).filter(
      ({ group }) => !['done', 'other-shot', 'jump'].includes(group),
    ),
  );
  const attacks = $derived(
    offers.filter(({ group }) => ['shoot', 'charge', 'push', 'throw', 'flame'].includes(group)),
  );
  const others = $derived(
    offers
      .filter((offer) => !attacks.includes(offer))
      .sort((a, b) => Number(a.group === 'push-object') - Number(b.group === 'push-object')),
  );
  const fresh = $derived(free && figure.go?.fresh && !figure.prone);
  const modes = $derived.by(() => {
    const all: [Mode, string, string, unknown][] = [
      ['fly', 'Jet pack', 'stunt', fresh && figure.gear.includes('jet-pack')],
      ['leap', 'Leap', 'stunt', fresh && figure.jedi],
      ['throw', 'Detonator', 'destroy', free && figure.gear.includes('detonators')],
      ['flame', 'Flame', 'flame', free && figure.gear.includes('flamethrower')],
      ['face', 'Turn', 'turn-back', free || placing],
    ];
    return all.filter(([, , , usable]) => usable);
  });
</script>

<div class="row tight">
  {#if target || mode || spot || !acting}
    <IconButton
      icon="back"
      label="Back"
      onclick={() => command.select(target || mode || spot ? figure.id : undefined)}
    />
  {/if}
  <button class="quiet grow who" onclick={() => (command.sheet = figure.id)}>
    <span class="clip">{figure.name}</span><small class="muted clip">{facts.join(' · ')}</small>
  </button>
  {#if acting && group.length > 1}
    <IconButton
      icon="next"
      class=""
      label="Next figure"
      onclick={() => command.select(group[(group.indexOf(figure.id) + 1) % group.length])}
    />
  {/if}
  {#if acting}<button onclick={() => command.send({ type: 'done', figures: [figure.id] })}>Done</button>{/if}
</div>

{#if plan?.offer}
  <Answers offers={[plan.offer]} spoken={false} />
{:else if plan}
  <Choice
    label={plan.label}
    icon="allow"
    why={plan.why}
    detail={plan.intent.type === 'move' && command.together && group.length > 1
      ? 'Tap to do it. The group keeps step'
      : 'Tap to do it'}
    onclick={() => command.send(plan.intent)}
  />
{:else if mode && !command.listing}
  <p>Tap a place on the map.</p>
{:else if target && acting}
  <Answers offers={free ? attacksOn(view, figure, target) : ownOffers(view, figure)} spoken={false} />
  {#if command.context.isMc}<Form fields={[overruleForm(command, figure, target)]} />{/if}
{:else}
  {#if command.listing && (free || placing)}<Bearing {figure} />{/if}
  {#if attacks.length > 0 && !mode}<Answers offers={attacks} spoken={false} />{/if}
  {#if free && group.length > 1}
    <Toggle
      label="Move the group together"
      on={command.together}
      onchange={(on) => (command.together = on)}
    />
  {/if}
  {#if others.length > 0 && !mode}<Answers offers={others} spoken={false} />{/if}
  {#if modes.length > 0}
    <div class="wrap tight">
      {#each modes as [each, label, icon] (each)}
        <button
          aria-pressed={mode === each}
          onclick={() => (command.mode = mode === each ? undefined : each)}
        >
          <Icon name={icon} />{label}
        </button>
      {/each}
      {#if dismissible}<button onclick={() => command.send({ type: 'dismiss', figure: figure.id })}>
          Send home
        </button>{/if}
    </div>
  {/if}
  {#if acting && group.length > 1}
    <button onclick={() => command.send({ type: 'done', figures: group })}>The whole group is done</button>
  {/if}
  {#if !acting && inPlay(figure)}
    {#each sightingsOf(game, figure) as { enemy, shot } (enemy.id)}
      <p>
        <b>Sees {enemy.name}.</b>
        {#if figure.guns.length > 0}<span class="muted">
            {shot?.detail ?? whyNoShots(game, figure, enemy)}
          </span>{/if}
      </p>
    {:else}
      <p class="muted">It sees no enemy.</p>
    {/each}
  {/if}
{/if}

<style>
  .who {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 0;
    color: var(--text);
    text-align: left;
  }
  small {
    font-weight: 400;
  }
</style>
