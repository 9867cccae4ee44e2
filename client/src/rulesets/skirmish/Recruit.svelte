<script lang="ts">
  import { sideOf } from '@cantina/shared/rulesets/skirmish/game.ts';
  import type { SentIntent } from '@cantina/shared/rulesets/skirmish/intents.ts';
  import { listsAt, troopIds, troops, type Listed } from '@cantina/shared/rulesets/skirmish/roster.ts';
  import { most, sideIds, sides, skills } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import Chips from '../../ui/Chips.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Stepper from '../../ui/Stepper.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { useCommand } from './command.svelte.ts';
  import CustomFigure from './CustomFigure.svelte';
  import { figureLook } from '@cantina/shared/rulesets/skirmish/look.ts';
  import Portrait from '../../art/Portrait.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const command = useCommand();
  const { context } = command;
  const lists = $derived(listsAt(context.view.table));
  const pages = ['Named', 'Squad', 'Your own'].map((value) => ({ value, label: value }));
  let side = $state(sideOf(command.game, context.viewer) ?? 'imperial');
  let page = $state('Named');
  let hidden = $state(false);
  let count = $state(4);
  let leader = $state(true);

  async function add(intent: SentIntent, who: string): Promise<void> {
    if (await command.send(intent)) notices.show(`${who} joined the ${sides[side].many}.`, 'good');
  }

  function about({ rep, guns, blade, skills: known }: Listed): string {
    const weapons = [
      ...guns.map((gun) => lists.guns[gun]?.name),
      blade !== 'unarmed' && lists.blades[blade]?.name,
    ];
    return [`Rep ${rep}`, ...weapons, ...known.map((skill) => skills[skill].name)].filter(Boolean).join(', ');
  }
</script>

<Dialog title="Add figures" icon="allies" wide {onclose}>
  <div class="wrap">
    {#if context.isMc}
      <Chips
        legend="Side"
        options={sideIds.map((value) => ({ value, label: sides[value].many }))}
        picked={[side]}
        onpick={(picked) => (side = picked)}
      />
    {/if}
    <Chips legend="Who" options={pages} picked={[page]} onpick={(picked) => (page = picked)} />
  </div>
  {#if context.isMc}<Toggle
      label="Hidden from the players"
      on={hidden}
      onchange={(on) => (hidden = on)}
    />{/if}
  {#if page === 'Named'}
    <div class="grid">
      {#each Object.values(lists.figures).filter((listed) => listed.side === side) as listed (listed.id)}
        <Choice
          label={listed.name}
          detail={about(listed)}
          badge={Object.values(command.game.figures).some(({ name }) => name === listed.name)
            ? 'Here'
            : undefined}
          onclick={() => add({ type: 'recruit', listed: listed.id, hidden }, listed.name)}
        >
          <Portrait look={figureLook(listed)} size={44} />
        </Choice>
      {/each}
    </div>
  {:else if page === 'Squad'}
    <Stepper label="How many" value={count} min={1} max={most.squad} onchange={(value) => (count = value)} />
    <Toggle label="One of them is a leader" on={leader} onchange={(on) => (leader = on)} />
    <div class="grid">
      {#each troopIds.filter((id) => troops[id].build.side === side && !id.endsWith('leader')) as troop (troop)}
        {const { build, reps } = $derived(troops[troop])}
        {#each build.guns as gun (gun)}
          <Choice
            label="{build.name}s"
            detail="{lists.guns[gun]?.name}. Each rolls for Rep {reps[0]} to {reps.at(-1)}"
            onclick={() => add({ type: 'roll-squad', troop, count, gun, leader, hidden }, 'A squad')}
          >
            <Portrait look={figureLook(build)} size={44} />
          </Choice>
        {/each}
      {/each}
    </div>
  {:else}
    <CustomFigure
      {lists}
      onmake={(build) => add({ type: 'make-figure', build: { ...build, side }, hidden }, build.name)}
    />
  {/if}
</Dialog>
