<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import { toggled, type Id } from '@cantina/shared/engine/records.ts';
  import { percent } from '@cantina/shared/engine/words.ts';
  import { longestReason } from '@cantina/shared/rulesets/combat/calls.ts';
  import FireOrSave from '../../mc/FireOrSave.svelte';
  import { useTable } from '../../table/context.svelte.ts';
  import { useDraft } from '../../table/drafts.svelte.ts';
  import Chips from '../../ui/Chips.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Roller {
    readonly id: Id;
    readonly name: string;
    /** What they would roll: "d8 −2". */
    readonly dice: string;
    readonly chance: number | undefined;
    readonly why: string | undefined;
  }

  interface Props {
    heroes: readonly Roller[];
    /** The trait or skill. */
    roll: string;
    /** A `call-roll`, less its heroes and words. */
    intent: Intent;
    onclose: () => void;
    /** Picks the roll, and how hard it is. */
    children: Snippet;
  }

  const { heroes, roll, intent, onclose, children }: Props = $props();
  const { spotlight } = useTable().view.table;
  const draft = useDraft('call-roll', '');
  let wanted = $state<Id[]>(spotlight ? [spotlight] : []);
  const picked = $derived(wanted.filter((id) => heroes.some((hero) => hero.id === id)));
  const asked = $derived(heroes.filter(({ id }) => picked.length === 0 || picked.includes(id)));
  const whom = $derived(
    asked.length === 1 ? asked[0]?.name : picked.length === 0 ? 'everyone' : `${asked.length} heroes`,
  );
</script>

{#snippet actions()}
  <FireOrSave
    label="Ask {whom} for {roll}"
    name="Ask {whom} for {roll}"
    intent={{ ...intent, heroes: picked, text: draft.value }}
    {draft}
    {onclose}
  />
{/snippet}

<Dialog title="Call for a roll" icon="dice" {onclose} actions={heroes[0] && actions}>
  {#if heroes[0]}
    <Chips
      legend="Who rolls?"
      options={[
        { value: '', label: 'Everyone' },
        ...heroes.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      picked={picked.length > 0 ? picked : ['']}
      onpick={(id, on) => (wanted = id ? toggled(picked, id, on) : [])}
    />
    {@render children()}
    <label class="label">
      A few words for them, if you like
      <input
        bind:value={draft.value}
        maxlength={longestReason}
        placeholder="Something moves behind the crates"
        autocomplete="off"
      />
    </label>
    <ul aria-label="Their chances">
      {#each asked as { id, name, dice, chance, why } (id)}
        <li class="row">
          <b class="clip">{name}</b>
          <span class="grow muted">{why ?? dice}</span>
          {#if !why && chance !== undefined}<b>{percent(chance)}</b>{/if}
        </li>
      {/each}
    </ul>
  {:else}
    <p>There is nobody to ask until a hero joins.</p>
  {/if}
</Dialog>

<style>
  li {
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }
  b {
    flex: none;
    max-width: 45%;
  }
</style>
