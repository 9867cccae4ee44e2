<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { counted } from '@cantina/shared/engine/words.ts';
  import { armourName, gearNames, sides, skills } from '@cantina/shared/rulesets/skirmish/terms.ts';
  import Form from '../../forms/Form.svelte';
  import SheetPage from '../../things/SheetPage.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useCommand } from './command.svelte.ts';
  import { statesOf } from './picture.ts';
  import { figureForm } from './referee-forms.ts';
  import LookButton from '../../looks/LookButton.svelte';
  import { dressingOf } from '../../looks/dressing.ts';
  import Face from './Face.svelte';

  const { thing, onclose }: { thing: Id; onclose: () => void } = $props();
  const command = useCommand();
  const figure = $derived(command.find(thing));
</script>

{#if figure}
  <Dialog title={figure.name} {onclose}>
    <div class="wrap tight">
      <LookButton dressing={dressingOf(command.context, command.context.things[thing])}>
        <Face figure={thing} size={72} />
      </LookButton>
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
    {#if thing in command.game.figures}<SheetPage page="Things" character={thing} />{/if}
    {#if command.context.isMc}
      <Form fields={[figureForm(command, figure, onclose)]} />
    {/if}
  </Dialog>
{/if}
