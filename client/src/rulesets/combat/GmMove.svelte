<script lang="ts">
  import type { Snippet } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { toggled, type Id } from '@cantina/shared/engine/records.ts';
  import { gmMoveIds, gmMoves, type GmMoveId } from '@cantina/shared/rulesets/combat/gm-moves.ts';
  import FireOrSave from '../../mc/FireOrSave.svelte';
  import { usePlace } from '../../table/place.svelte.ts';
  import Chips from '../../ui/Chips.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    /** What the hard form does in this game. The other moves are story only. */
    effects: Partial<Record<GmMoveId, string>>;
    /** The game's own questions for a hard move, and the fields that their answers add to the intent. */
    children?: Snippet<[GmMoveId]>;
    fields?: (move: GmMoveId) => object;
    onclose: () => void;
  }

  const { effects, children, fields, onclose }: Props = $props();
  const place = usePlace();
  let picked = $state<GmMoveId>();
  const move = $derived(picked && gmMoves[picked]);
  let hard = $state(true);
  let heroes = $state<Id[]>([]);
  let text = $state('');
  const sorted = $derived(gmMoveIds.toSorted((a, b) => Number(b in effects) - Number(a in effects)));
</script>

{#snippet buttons()}
  {#if picked}
    <FireOrSave
      label={hard ? 'Make it happen' : 'Warn them'}
      name={text || gmMoves[picked].name}
      intent={{ type: 'mc-move', move: picked, hard, heroes, text, ...(hard && fields?.(picked)) }}
      {onclose}
    />
  {/if}
{/snippet}

<Dialog
  title={move?.name ?? 'Make a move'}
  icon={move?.icon ?? 'zap'}
  wide={!move}
  {onclose}
  actions={move && buttons}
>
  {#if picked && move}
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
        ...place.cast.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      picked={heroes.length > 0 ? heroes : ['']}
      onpick={(id, on) => (heroes = id ? toggled(heroes, id, on) : [])}
    />
    {#if hard}
      <p class="muted">{effects[picked] ?? 'It takes over every screen, and changes no sheet'}.</p>
      {@render children?.(picked)}
    {/if}
    <label class="label">
      What they see. Leave it, or write your own
      <textarea bind:value={text} rows="2" maxlength={limits.line} placeholder={move[hard ? 'hard' : 'soft']}
      ></textarea>
    </label>
  {:else}
    <div class="grid">
      {#each sorted as id (id)}
        <Choice
          label={gmMoves[id].name}
          icon={gmMoves[id].icon}
          detail={effects[id] ?? 'Story only'}
          onclick={() => (picked = id)}
        />
      {/each}
    </div>
  {/if}
</Dialog>
