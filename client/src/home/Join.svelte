<script lang="ts">
  import type { Role } from '@cantina/shared/engine/audience.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import type { Doorstep, NewSeat } from '@cantina/shared/protocol/messages.ts';
  import Logo from '../art/Logo.svelte';
  import { lobby } from '../connection/api.ts';
  import { heldSeats, hold } from '../connection/keyring.ts';
  import { routes } from '../routes.ts';
  import Choice from '../ui/Choice.svelte';
  import Message from '../ui/Message.svelte';
  import { attempt, messageOf } from '../ui/notices.svelte.ts';

  const { invite }: { invite: string } = $props();
  const path = $derived(`/invites/${invite || '-'}`);
  let typed = $state('');
  let busy = false;

  async function sit(door: Doorstep, route: string, body: object, name: string, role: Role): Promise<void> {
    if (busy) return;
    busy = true;
    await attempt(async () => {
      const { table, seat, key } = await lobby.post<NewSeat>(path + route, body);
      hold({ table, seat, key, tableName: door.name, name, role });
      location.replace(routes.table(table, seat));
    });
    busy = false;
  }

  function join(door: Doorstep, role: Role, event: Event): void {
    event.preventDefault();
    const name = role === 'watcher' ? typed.trim() || 'A watcher' : typed;
    void sit(door, '/seats', { name, role }, name, role);
  }
</script>

{#await lobby.get<Doorstep>(path) then door}
  {const held = $derived(heldSeats(door.table))}
  {const others = $derived(door.seats.filter(({ id }) => !held.some(({ seat }) => seat === id)))}
  <main class="page stack">
    <div class="stack centred tight">
      <Logo size={56} />
      <h1>{door.name}</h1>
      <p class="muted">{door.game}</p>
    </div>
    <h2>Who are you?</h2>
    {#each held as { table, seat, name } (seat)}
      <Choice
        label="Carry on as {name}"
        icon="play"
        onclick={() => location.replace(routes.table(table, seat))}
      />
    {/each}
    {#if door.door === 'locked'}
      <p class="panel">This table is locked. Ask the MC to unlock it, then reload this page.</p>
    {:else}
      <form class="panel stack" onsubmit={(event) => join(door, 'player', event)}>
        <label class="label">
          {others.length + held.length > 0 ? 'New here? Your name' : 'Your name'}
          <input
            bind:value={typed}
            required
            maxlength="40"
            autocomplete="off"
            autocapitalize="words"
            enterkeyhint="go"
          />
        </label>
        <button class="primary big">Join the game</button>
      </form>
      {#if others.length > 0}
        <h3>Played here before? Tap yourself, and the MC will let you in.</h3>
        {#each others as { id, name, characters } (id)}
          <Choice
            label="I am {name}"
            detail={listed(characters)}
            icon="hero"
            onclick={() => sit(door, '/claims', { seat: id }, name, 'player')}
          />
        {/each}
      {/if}
      <button class="quiet" onclick={(event) => join(door, 'watcher', event)}>
        Just watch, or show it on a TV
      </button>
    {/if}
  </main>
{:catch error}
  <Message title="That invitation did not work" text={messageOf(error)} />
{/await}
