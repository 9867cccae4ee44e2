<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { toggled } from '@cantina/shared/engine/records.ts';
  import type { Threat } from '@cantina/shared/rulesets/clone-wars/schemas.ts';
  import { conditions, most, threatConditionIds } from '@cantina/shared/rulesets/clone-wars/terms.ts';
  import { useGame } from '../context.ts';
  import Chips from '../../../ui/Chips.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import TextForm from '../../../ui/TextForm.svelte';
  import TextList from '../../../ui/TextList.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { natureOptions, rankOptions } from './threat-words.ts';

  const { threat, hidden, onclose }: { threat: Threat; hidden: boolean; onclose: () => void } = $props();
  const context = useGame();
  const marks = $derived(threat.conditions.map(({ condition }) => condition));
  const correct = (change: object): Promise<boolean> =>
    context.send({ type: 'correct-threat', threat: threat.id, ...change });
  const remove = (how: 'flees' | 'falls' | 'leaves'): Promise<boolean> =>
    context.send({ type: 'remove-threat', threat: threat.id, how });
</script>

<Dialog title={threat.name} icon={threat.rank} {onclose}>
  <Stepper
    label="How many"
    value={threat.count}
    min={1}
    max={most.count}
    onchange={(count) => correct({ count })}
  />
  {#if threat.rank === 'major' || marks.length > 0}
    <Chips
      legend="Conditions"
      options={threatConditionIds.map((value) => ({ value, label: conditions[value].name, icon: value }))}
      picked={marks}
      onpick={(condition, on) => correct({ conditions: toggled(marks, condition, on) })}
    />
  {/if}
  <details>
    <summary>Change what it is</summary>
    <div class="stack">
      <TextForm
        label="Name"
        action="Rename"
        value={threat.name}
        most={limits.name}
        onsubmit={(name) => correct({ name })}
      />
      <Chips
        legend="How tough?"
        options={rankOptions}
        picked={[threat.rank]}
        onpick={(rank) => correct({ rank })}
      />
      <Chips
        legend="What is it?"
        options={natureOptions}
        picked={[threat.nature]}
        onpick={(nature) => correct({ nature })}
      />
      <Toggle label="In a ship, or flying" on={threat.flying} onchange={(flying) => correct({ flying })} />
      <TextList
        label="Add a note. It is not secret"
        items={threat.notes}
        onchange={(notes) => correct({ notes })}
      />
    </div>
  </details>
  {#snippet actions()}
    {#if hidden}
      <button
        class="primary"
        onclick={() => context.send({ type: 'reveal-threat', threat: threat.id }).then(onclose)}
      >
        Reveal
      </button>
    {:else if threat.rank !== 'npc'}
      <button onclick={() => remove('flees')}>Flees</button>
      <button onclick={() => remove('falls')}>Is defeated</button>
    {/if}
    <button onclick={() => remove('leaves')}>Take off the table</button>
  {/snippet}
</Dialog>
