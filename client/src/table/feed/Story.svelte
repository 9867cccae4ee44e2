<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { presentSeats, seatName } from '@cantina/shared/table/state.ts';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import Feed from './Feed.svelte';
  import { useTable } from '../context.svelte.ts';
  import { useDraft } from '../drafts.svelte.ts';

  interface Props {
    onrewind?: ((entry: Id) => void) | undefined;
    hidden: boolean;
  }

  const { onrewind, hidden }: Props = $props();
  const context = useTable();
  const { table } = $derived(context.view);
  // Who hears it is kept with the words, or a reload would turn a whisper into a shout.
  const { value: message } = useDraft('chat', { text: '', to: '' });
  const { to } = $derived(message);
  let rolling = $state(false);

  const mayReachAll = $derived(context.isMc || (table.settings.whispers && !context.seat?.muted));
  // Someone already picked stays listed, or a whisper could quietly turn into a shout.
  const listeners = $derived(
    Object.values(table.seats).filter(
      (seat) =>
        seat.id === to ||
        (presentSeats(table).includes(seat) &&
          seat !== context.seat &&
          !seat.bot &&
          (mayReachAll || seat.role === 'mc')),
    ),
  );

  async function say(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const said = message.text.trim();
    if (!said) return notices.show('Type something first.');
    message.text = '';
    if (!(await context.send({ type: 'chat', text: said, ...(to && { to }) })) && notices.current)
      message.text ||= said;
  }
</script>

<div class="story">
  <form class="stack tight" onsubmit={say}>
    <div class="row">
      <select bind:value={message.to} aria-label="Who hears it">
        <option value="">To everyone</option>
        {#each listeners as { id, role } (id)}
          <!-- A whisper for the MC goes to whoever is the MC when it arrives. -->
          <option value={role === 'mc' && id !== to ? 'mc' : id}>
            Whisper to {role === 'mc' ? 'the MC' : seatName(table, id)}
          </option>
        {/each}
      </select>
      <button type="button" onclick={() => (rolling = true)}><Icon name="dice" />Dice</button>
    </div>
    {#if context.seat?.muted}
      <small class="muted">The MC has muted you. You can still whisper to them.</small>
    {:else if to && to !== 'mc' && !context.isMc && table.seats[to]?.role !== 'mc'}
      <small class="muted">The MC can read every whisper.</small>
    {/if}
    <div class="row">
      <input
        bind:value={message.text}
        aria-label="Message"
        placeholder={to ? 'Whisper…' : 'Say something…'}
        maxlength={limits.line}
        enterkeyhint="send"
        autocomplete="off"
      />
      <IconButton type="submit" icon="send" label="Send" class="primary" />
    </div>
  </form>
  <Feed {onrewind} {hidden} />
</div>

{#if rolling}
  <Lazy load={() => import('../actions/FreeDice.svelte')}>
    {#snippet children({ default: FreeDice })}<FreeDice onclose={() => (rolling = false)} />{/snippet}
  </Lazy>
{/if}

<style>
  .story {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
  }
  form {
    padding: 8px 10px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
</style>
