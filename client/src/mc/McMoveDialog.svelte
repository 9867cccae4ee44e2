<script lang="ts">
  import type { Snippet } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { toggled, type ById, type Id } from '@cantina/shared/engine/records.ts';
  import type { HardEffect, McMove } from '@cantina/shared/play/mc-moves.ts';
  import type { CastMember } from '@cantina/shared/table/ruleset.ts';
  import FireOrSave from './FireOrSave.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Chips from '../ui/Chips.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    title?: string;
    moves: ById<McMove>;
    /** What a move's hard form would do to the sheets of those it is aimed at, if anything. */
    effectOf: (move: string, heroes: readonly Id[]) => HardEffect | undefined;
    picked: string;
    /** Left out, they are the heroes who are not sitting out. */
    targets?: readonly CastMember[];
    /** Empty is everyone. */
    heroes?: Id[];
    /** The game's own part of the intent. */
    fields: (hard: boolean) => object;
    /** The game's own questions about a hard move. */
    details?: Snippet | undefined;
    onclose: () => void;
  }

  let {
    title = 'Make an MC move',
    moves,
    effectOf,
    picked = $bindable(),
    targets,
    heroes = $bindable([]),
    fields,
    details,
    onclose,
  }: Props = $props();
  const context = useTable();
  const party = $derived(
    targets ?? context.cast.filter(({ id }) => !context.view.table.sittingOut.includes(id)),
  );
  const move = $derived(moves[picked]);
  const effect = $derived(move && effectOf(picked, heroes));
  let hard = $state(true);
  const draft = useDraft('mc-move', '');
  const text = $derived(draft.value);
</script>

{#snippet buttons()}
  <FireOrSave
    label={hard ? 'Make it happen' : 'Warn them'}
    name={text || (move?.name ?? '')}
    intent={{ type: 'mc-move', hard, heroes, text, ...fields(hard) }}
    {draft}
    {onclose}
  />
{/snippet}

<Dialog
  title={move?.name ?? title}
  icon={move?.icon ?? 'zap'}
  wide={!move}
  {onclose}
  actions={move && buttons}
>
  {#if !move}
    <div class="grid">
      {#each Object.entries(moves) as [id, { name, icon }] (id)}
        <Choice
          label={name}
          {icon}
          detail={effectOf(id, heroes)?.detail ?? 'Story only'}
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
        ...party.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      picked={heroes.length > 0 ? heroes : ['']}
      onpick={(id, on) => (heroes = id ? toggled(heroes, id, on) : [])}
    />
    {#if hard}
      {@render details?.()}
      <p class={effect?.drastic ? 'panel row bad' : 'muted'} role="status">
        {#if effect?.drastic}<Icon name="warning" />{/if}
        {effect?.detail ?? 'It takes over every screen, and changes no sheet'}.
      </p>
    {/if}
    <label class="label">
      What they see. Leave it, or write your own
      <textarea
        bind:value={draft.value}
        rows="2"
        maxlength={limits.line}
        placeholder={move[hard ? 'hard' : 'soft']}></textarea>
    </label>
  {/if}
</Dialog>
