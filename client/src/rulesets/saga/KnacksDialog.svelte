<script lang="ts">
  import { loosely } from '@cantina/shared/engine/words.ts';
  import type { Combatant } from '@cantina/shared/rulesets/saga/game.ts';
  import { typedFrom } from '@cantina/shared/rulesets/saga/ready.ts';
  import { knackIds, knackNames, most, type Knack } from '@cantina/shared/rulesets/saga/terms.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import Chips from '../../ui/Chips.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import TextForm from '../../ui/TextForm.svelte';
  import { useGame } from './context.ts';

  const { who, onclose }: { who: Combatant; onclose: () => void } = $props();
  const context = useGame();
  const draft = useDraft('knack', '');
  const nouns: Record<Knack, string> = { feats: 'feat', talents: 'talent', powers: 'power' };
  let knack = $state<Knack>('feats');
  let removed = $state.raw<{ knack: Knack; line: string }>();
  const lines = $derived(who.block[knack] ?? []);

  function save(list: string[]): Promise<boolean> {
    removed = undefined;
    return context.send({
      type: 'change-block',
      who: who.id,
      block: { ...typedFrom(who.block), [knack]: list },
    });
  }

  async function remove(line: string, at: number): Promise<void> {
    const from = knack;
    if (await save(lines.toSpliced(at, 1))) removed = { knack: from, line };
  }
</script>

<Dialog title="Feats and powers" icon="force" {onclose}>
  <Chips
    legend="Which list?"
    options={knackIds.map((value) => ({ value, label: knackNames[value] }))}
    picked={[knack]}
    onpick={(value) => (knack = value)}
  />
  <TextForm
    label="A new {nouns[knack]}, and a note if you like"
    action="Add"
    most={most.knackLength}
    {draft}
    onsubmit={async (line) => loosely(line) !== '' && save([...lines, line])}
  />
  <ul>
    {#each lines as line, at (at)}
      <li class="row">
        <span class="grow">{line}</span>
        <IconButton icon="delete" label="Remove {line}" onclick={() => remove(line, at)} />
      </li>
    {:else}
      <li class="muted">None yet. Type one above, and tap Add.</li>
    {/each}
  </ul>
  {#if removed?.knack === knack}
    {const { line } = $derived(removed)}
    <button class="quiet" onclick={() => save([...lines, line])}>
      <span class="clip">Put back {line}</span>
    </button>
  {/if}
</Dialog>

<style>
  li.row {
    border-bottom: 1px solid var(--line);
  }
</style>
