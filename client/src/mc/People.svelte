<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { formerMc, isMcTitle, presentSeats, seatName, type Seat } from '@cantina/shared/table/state.ts';
  import Devices from '../hosting/Devices.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import Chips from '../ui/Chips.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useTable();
  const { table } = $derived(context.view);
  const doors = [
    { value: 'open', label: 'Anyone invited' },
    { value: 'ask', label: 'Ask me first' },
    { value: 'locked', label: 'Nobody new: lock the table' },
  ];
  const drastic = {
    'remove-seat': {
      verb: 'Remove',
      then: 'Their link stops working and their heroes sit out. Replace the invitation too, or they can join again.',
    },
    'hand-over': {
      verb: 'Make MC',
      then: 'They will see every secret, note and whisper. You become a player, and only they can hand it back.',
    },
  };
  let checking = $state.raw<{ type: keyof typeof drastic; seat: Seat }>();
  let looking = $state.raw<Seat>();
  let ownName = $state('');
  const asksName = $derived(checking?.type === 'hand-over' && isMcTitle(context.seat?.name ?? ''));
</script>

<Dialog title="People" icon="people" {onclose}>
  <Chips
    legend="Who can join?"
    options={doors}
    picked={[table.settings.door]}
    onpick={(door) => context.send({ type: 'settings', door })}
  />
  <small class="muted">
    A player on a new device always has to ask you for their seat, even when the table is locked.
  </small>
  {#each presentSeats(table).filter(({ role }) => role !== 'mc') as seat (seat.id)}
    {const name = $derived(seatName(table, seat.id))}
    <div class="panel stack tight" role="group" aria-label={name}>
      <p>
        <b>{name}</b>
        <small class="muted">
          {seat.bot
            ? 'bot'
            : `${seat.role}, ${context.live?.online.includes(seat.id) ? 'online' : 'offline'}`}
        </small>
      </p>
      {#if seat.id !== context.viewer.seat}<div class="wrap tight">
          <button onclick={() => context.send({ type: 'mute', seat: seat.id, muted: !seat.muted })}>
            {seat.muted ? 'Unmute' : 'Mute'}
          </button>
          {#if !seat.bot && !context.told}<button onclick={() => (checking = { type: 'hand-over', seat })}>
              Make MC
            </button>{/if}
          {#if !seat.bot}<button onclick={() => (looking = seat)}>Devices</button>{/if}
          <button class="danger" onclick={() => (checking = { type: 'remove-seat', seat })}>Remove</button>
        </div>{/if}
      {#if seat.role === 'player' && !seat.bot}
        <Toggle
          label="Little one’s mode"
          detail="Three big pictures, and questions read aloud"
          on={seat.little ?? false}
          onchange={(on) => context.send({ type: 'little-one', seat: seat.id, on })}
        />
      {/if}
      {#if seat.muted}
        <small class="muted">
          Muted: they play on, but cannot cheer, or write to anyone except you.
          {#if table.settings.door === 'open'}They could join again under a new name, unless you pick Ask me
            first.{/if}
        </small>
      {/if}
    </div>
  {:else}
    <p class="muted">Nobody has joined yet. Tap Invite to get the link.</p>
  {/each}
  {#if context.told}<button onclick={() => context.send({ type: 'add-companion' })}>Add a bot</button>{/if}
</Dialog>

{#if looking}
  <Dialog title="{seatName(table, looking.id)}’s devices" icon="phone" onclose={() => (looking = undefined)}>
    <Devices seat={looking.id} />
  </Dialog>
{/if}

{#if checking}
  {const { type, seat } = $derived(checking)}
  <Confirm
    title="{drastic[type].verb}: {seatName(table, seat.id)}?"
    yes={drastic[type].verb}
    onyes={() => context.send({ type, seat: seat.id, ...(asksName && ownName.trim() && { name: ownName }) })}
    onclose={() => (checking = undefined)}
  >
    <p>{drastic[type].then}</p>
    {#if type === 'hand-over'}<p>Each of these devices becomes the MC’s:</p>
      <Devices seat={seat.id} />{/if}
    {#if asksName}
      <label class="label">
        Your name as a player<input
          bind:value={ownName}
          maxlength={limits.name}
          placeholder={formerMc}
          autocomplete="off"
        />
      </label>
    {/if}
  </Confirm>
{/if}
