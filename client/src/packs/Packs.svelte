<script lang="ts">
  import { Refusal } from '@cantina/shared/engine/refusal.ts';
  import { contentsOf } from '@cantina/shared/packs/check.ts';
  import { problemText, type PackProblem } from '@cantina/shared/packs/problems.ts';
  import type { PackAccepted } from '@cantina/shared/protocol/messages.ts';
  import { rulesetFor } from '@cantina/shared/rulesets/registry.ts';
  import { packsAt } from '@cantina/shared/table/packs.ts';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import { messageOf, notices } from '../ui/notices.svelte.ts';
  import Workshop from './Workshop.svelte';

  const [context, live] = [useTable(), useLive()];
  const rules = rulesetFor(context.view.table.ruleset);
  const packs = $derived(packsAt(context.view.table));
  const changes = { new: 'is on the table', changed: 'has been updated', none: 'was on the table already' };
  let making = $state(false);
  let problems = $state.raw<string[]>([]);

  function problemsIn(error: unknown): PackProblem[] {
    return error instanceof Refusal && 'problems' in error && Array.isArray(error.problems)
      ? error.problems
      : [];
  }

  async function add(file: Blob): Promise<void> {
    problems = [];
    try {
      const { pack, contents, change } = await live.api.post<PackAccepted>('/packs', file);
      notices.show(`“${pack.name}” ${changes[change]}: ${contents}.`, 'good');
    } catch (error) {
      const found = problemsIn(error).map(problemText);
      problems = found.length > 0 ? found : [messageOf(error)];
    }
    making = false;
  }
</script>

{#if making}
  <Workshop {rules} onadd={add} onclose={() => (making = false)} />
{/if}
<div class="stack">
  {#if problems.length > 0}
    <div class="panel stack tight bad" role="alert">
      <b>That pack was not added, and nothing has changed.</b>
      <ul class="stack tight">
        {#each problems as problem, index (index)}<li>{problem}</li>{/each}
      </ul>
    </div>
  {/if}
  <Choice
    label="Make your own"
    detail="A new sort of hero, a move, a foe or an adventure"
    icon="edit"
    onclick={() => (making = true)}
  />
  <FileButton label="Add a pack from a file" onfile={add} />
  <h3>On this table. Heroes keep what they took from a pack, even once it is gone</h3>
  {#each packs as pack (pack.id)}
    <div class="panel row">
      <p class="grow">
        <b>{pack.name}</b>{pack.by && `, by ${pack.by}`}
        <small class="muted">{contentsOf(rules, pack)}. {pack.about}</small>
      </p>
      <button
        aria-label="Remove {pack.name}"
        onclick={() => context.send({ type: 'remove-pack', pack: pack.id })}
      >
        Remove
      </button>
    </div>
  {:else}
    <p class="muted">None yet.</p>
  {/each}
  {#each (rules.packs?.standard ?? []).filter(({ id }) => !packs.some((pack) => pack.id === id)) as { id, name } (id)}
    <button onclick={() => context.send({ type: 'restore-pack', pack: id })}>Bring back {name}</button>
  {/each}
</div>

<style>
  small {
    display: block;
  }
</style>
