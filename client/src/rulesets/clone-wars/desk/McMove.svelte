<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { toggled, type Id } from '@cantina/shared/engine/records.ts';
  import { contentOf } from '@cantina/shared/rulesets/clone-wars/content.ts';
  import { costsFor } from '@cantina/shared/rulesets/clone-wars/costs.ts';
  import { foes, party, type Game } from '@cantina/shared/rulesets/clone-wars/game.ts';
  import { hardEffects, naming } from '@cantina/shared/rulesets/clone-wars/mc-moves.ts';
  import { costNames, type CostId } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import FireOrSave from '../../../mc/FireOrSave.svelte';
  import { usePlace } from '../../../table/place.svelte.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const place = usePlace<Game>();
  const { mcMoves, threats } = $derived(contentOf(place.view.table));
  let picked = $state('');
  const move = $derived(mcMoves[picked]);
  let hard = $state(true);
  let heroes = $state<Id[]>([]);
  let text = $state('');
  let wanted = $state<CostId>();
  let arrival = $state(0);
  let howMany = $state('');

  const aimedAt = $derived(party(place.view).filter(({ id }) => heroes.length === 0 || heroes.includes(id)));
  const costs = $derived(
    [
      ...new Set(aimedAt.flatMap((hero) => costsFor(place.view, hero, null).map(({ does }) => does.cost))),
    ].filter((cost) => cost !== 'tempted'),
  );
  const cost = $derived(costs.find((each) => each === wanted) ?? costs[0]);
  const arrivals = $derived([
    ...threats
      .filter(({ rank }) => rank !== 'npc')
      .map((foe) => ({
        label: foe.name,
        usual: foe.count,
        fields: (count: unknown) => ({ foe: { ...foe, count } }),
      })),
    ...foes(place.view.game)
      .filter(({ rank }) => rank !== 'major')
      .map(({ id, name }) => ({
        label: `More ${name}`,
        usual: '1d6',
        fields: (by: unknown) => ({ grow: { threat: id, by } }),
      })),
  ]);
  const extras = $derived.by(() => {
    if (!hard) return {};
    if (move?.like === 'impose-cost') return { cost };
    return move?.like === 'clankers-arrive'
      ? arrivals[arrival]?.fields(howMany.trim() || arrivals[arrival]?.usual)
      : {};
  });
</script>

{#snippet buttons()}
  {#if move}
    <FireOrSave
      label={hard ? 'Make it happen' : 'Warn them'}
      name={text || move.name}
      intent={{ type: 'mc-move', ...naming(picked), hard, heroes, text, ...extras }}
      {onclose}
    />
  {/if}
{/snippet}

<Dialog
  title={move ? move.name : 'Make an MC move'}
  icon={move ? move.icon : 'zap'}
  wide={!move}
  {onclose}
  actions={move && buttons}
>
  {#if !move}
    <div class="grid">
      {#each Object.entries(mcMoves) as [id, { name, icon, like }] (id)}
        <Choice
          label={name}
          {icon}
          detail={(like && hardEffects[like]) ?? 'Story only'}
          onclick={() => (picked = id)}
        />
      {/each}
    </div>
  {:else}
    <Chips
      legend="How hard?"
      options={[
        { value: true, label: 'Hard: it happens' },
        { value: false, label: 'Soft: a warning' },
      ]}
      picked={[hard]}
      onpick={(value) => (hard = value)}
    />
    <Chips
      legend="To whom?"
      options={[
        { value: '', label: 'Everyone' },
        ...party(place.view).map(({ id, name }) => ({ value: id, label: name })),
      ]}
      picked={heroes.length > 0 ? heroes : ['']}
      onpick={(id, on) => (heroes = id ? toggled(heroes, id, on) : [])}
    />
    {#if hard && move?.like === 'impose-cost'}
      <Chips
        legend="Which Cost?"
        options={costs.map((value) => ({ value, label: costNames[value], icon: value }))}
        picked={[cost]}
        onpick={(value) => (wanted = value)}
      />
    {:else if hard && move?.like === 'clankers-arrive'}
      <Chips
        legend="Who arrives?"
        options={arrivals.map(({ label }, value) => ({ value, label }))}
        picked={[arrival]}
        onpick={(value) => (arrival = value)}
      />
      <label class="label">
        How many? A number, or dice<input
          bind:value={howMany}
          placeholder={String(arrivals[arrival]?.usual ?? '')}
        />
      </label>
    {:else if hard}
      <p class="muted">
        {(move.like && hardEffects[move.like]) ?? 'It takes over every screen, and changes no sheet'}.
      </p>
    {/if}
    <label class="label">
      What they see. Leave it, or write your own
      <textarea bind:value={text} rows="2" maxlength={limits.line} placeholder={move[hard ? 'hard' : 'soft']}
      ></textarea>
    </label>
  {/if}
</Dialog>
