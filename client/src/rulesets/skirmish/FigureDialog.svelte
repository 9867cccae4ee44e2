<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { counted } from '@cantina/shared/engine/words.ts';
  import type { IntentOf } from '@cantina/shared/rulesets/skirmish/intents.ts';
  import { armourName, gearNames, most, sides, skills } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import Badge from '../../ui/Badge.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { useCommand } from './command.svelte.ts';
  import { lookIcons, statesOf } from './picture.ts';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const command = useCommand();
  const figure = $derived(command.find(thing));
  const statuses = [
    { value: 'fighting', label: 'Fighting' },
    { value: 'out', label: 'Out' },
    { value: 'dead', label: 'Dead' },
    { value: 'fled', label: 'Ran away' },
  ] as const;
  const switches = [
    ['prone', 'Lying down'],
    ['stunned', 'Misses a go'],
    ['hunkered', 'Hunkered down'],
    ['locked', 'Locked in melee'],
  ] as const;

  function correct(change: Partial<IntentOf<'correct-figure'>>): Promise<boolean> {
    return command.send({ ...change, type: 'correct-figure', figure: thing });
  }
</script>

{#if figure}
  <Dialog title={figure.name} icon={lookIcons[figure.look]} {onclose}>
    <div class="wrap tight">
      <Badge icon={figure.side}>{sides[figure.side].one}</Badge>
      <Badge icon="commander">Rep {figure.rep}</Badge>
      <Badge icon="armour">{armourName(figure.armour)}</Badge>
      {#if figure.star}<Badge icon="spotlight">Star</Badge>{/if}
      {#if figure.jedi}<Badge icon="force">Jedi</Badge>{/if}
      {#each statesOf(command.game, figure) as { icon, text } (text)}<Badge {icon} tone="mixed">
          {text}
        </Badge>{/each}
    </div>
    <ul class="stack tight">
      {#each figure.guns as { name, range, targets }, index (index)}
        <li>
          <b>{name}</b>
          {range}″, {counted(targets, 'die', 'dice')}{figure.empty.includes(index) ? ', empty' : ''}
        </li>
      {/each}
      <li><b>{figure.blade.name}</b> in melee</li>
      {#each figure.gear as gear (gear)}<li><b>{gearNames[gear]}</b></li>{/each}
      {#each figure.skills as skill (skill)}
        <li>
          <b>{skills[skill].name}{figure.spent.includes(skill) ? ' (used)' : ''}.</b>
          <span class="muted">{skills[skill].text}</span>
        </li>
      {/each}
    </ul>
    {#if command.context.isMc}
      <h3>As the referee</h3>
      <Toggle
        label="Hidden from the players"
        detail="It waits until you reveal it, or an enemy moves in its sight"
        on={thing in command.game.hidden}
        onchange={(hidden) => command.send({ type: 'hide', figure: thing, hidden })}
      />
      <Stepper label="Rep" value={figure.rep} min={1} max={most.rep} onchange={(rep) => correct({ rep })} />
      <Chips
        legend="State"
        options={statuses}
        picked={[figure.status]}
        onpick={(status) => correct({ status })}
      />
      {#each switches as [mark, label] (mark)}
        <Toggle {label} on={figure[mark]} onchange={(on) => correct({ [mark]: on })} />
      {/each}
      {#if figure.guns.length > 0}
        <Toggle label="Loaded" on={figure.empty.length === 0} onchange={(loaded) => correct({ loaded })} />
      {/if}
      <button
        class="danger"
        onclick={async () => (await command.send({ type: 'dismiss', figure: thing })) && onclose()}
      >
        Take off the table
      </button>
    {/if}
  </Dialog>
{/if}
