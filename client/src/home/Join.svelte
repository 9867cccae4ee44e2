<script lang="ts">
  import type { Role } from '@cantina/shared/engine/audience.ts';
  import { Refusal } from '@cantina/shared/engine/refusal.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import type { NewSeat } from '@cantina/shared/protocol/messages.ts';
  import { answeringTo } from '@cantina/shared/table/names.ts';
  import Logo from '../art/Logo.svelte';
  import { lobby } from '../connection/api.ts';
  import { hold } from '../connection/keyring.ts';
  import { routes } from '../routes.ts';
  import { gameFor } from '../rulesets/registry.ts';
  import Choice from '../ui/Choice.svelte';
  import Message from '../ui/Message.svelte';
  import { attempt, messageOf, notices } from '../ui/notices.svelte.ts';
  import { remember } from '../ui/storage.ts';
  import { lookAtDoor, type Door, type Regular } from './door.ts';
  import WayIn from './WayIn.svelte';

  const { invite }: { invite: string } = $props();
  const code = $derived(invite || '-');
  let newest = $state.raw<Door>();
  let typed = $state('');
  let namesakes = $state.raw<Regular[]>([]);
  let busy = false;

  // The table and its game are fetched while a name is typed. The table's own page reports any that will not load.
  const opening = $derived(lookAtDoor(code));
  $effect(() => {
    void Promise.allSettled([
      import('../table/layout/TablePage.svelte'),
      opening.then(({ ruleset }) => gameFor(ruleset).screens()),
    ]);
  });

  async function once(work: () => Promise<void>): Promise<void> {
    if (busy) return;
    busy = true;
    notices.clear();
    await attempt(work);
    busy = false;
  }

  async function sit(door: Door, route: string, body: object, name: string, role: Role): Promise<void> {
    const { table, seat, key, waiting } = await lobby.post<NewSeat>(`/invites/${code}/${route}`, body);
    // A key that works is never given up for one that the MC may refuse.
    if (!door.people.some(({ id, key }) => id === seat && key === 'works'))
      hold({ table, seat, key, tableName: door.name, name, role, waiting });
    // TV mode shows it, for whoever comes late.
    if (role === 'watcher') remember(`invitation.${table}`, invite);
    location.replace(routes.table(table, seat));
  }

  async function returnAs(door: Door, { id, name, key }: Regular): Promise<void> {
    if (key === 'none') await sit(door, 'claims', { seat: id }, name, 'player');
    else location.replace(routes.table(door.table, id));
  }

  function arrive(door: Door, role: Role): Promise<void> {
    const name = role === 'watcher' ? typed.trim() || 'A watcher' : typed;
    return sit(door, 'seats', { name, role }, name, role);
  }

  async function giveName(): Promise<void> {
    // The page may have stood open while the MC unlocked the table, or the same child joined elsewhere.
    const door = (newest = await lookAtDoor(code));
    namesakes = answeringTo(typed, door.people);
    if (namesakes.length > 0) return;
    await (door.door === 'locked'
      ? sit(door, 'claims', { name: typed }, typed, 'player')
      : arrive(door, 'player'));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void once(giveName);
  }
</script>

{#snippet choices(door: Door, people: readonly Regular[])}
  {#each people as person (person.id)}
    {const { name, key, characters } = $derived(person)}
    <Choice
      label="{{ works: 'Carry on as', waiting: 'Keep waiting as', none: 'I am' }[key]} {name}"
      detail={listed(characters)}
      icon={key === 'works' ? 'play' : 'hero'}
      onclick={() => once(() => returnAs(door, person))}
    />
  {/each}
{/snippet}

{#await opening then first}
  {const door = $derived(newest ?? first)}
  {const locked = $derived(door.door === 'locked')}
  {const others = $derived(door.people.filter(({ key }) => key === 'none'))}
  <main class="page stack">
    <div class="stack centred tight">
      <Logo size={56} />
      <h1>{door.name}</h1>
      <p class="muted">{door.game}</p>
    </div>
    {#if namesakes.length > 0}
      <h2 tabindex="-1" {@attach (heading) => heading.focus()}>Is that you?</h2>
      <p>Someone at this table has that name. If it is you, tap yourself to get your own seat back.</p>
      {@render choices(door, namesakes)}
      {#if !locked}
        <button onclick={() => once(() => arrive(door, 'player'))}>No, I am new here</button>
      {/if}
      <button class="quiet" onclick={() => (namesakes = [])}>Change the name</button>
    {:else}
      <h2>Who are you?</h2>
      {@render choices(
        door,
        door.people.filter(({ key }) => key !== 'none'),
      )}
      <form class="panel stack" onsubmit={submit}>
        {#if locked}
          <p>
            This table is locked to new people. Played here before? Type your name or your hero’s, and the MC
            can let you in.
          </p>
        {/if}
        <label class="label">
          {!locked && door.people.length > 0 ? 'New here? Your name' : 'Your name'}
          <input
            bind:value={typed}
            required
            maxlength="40"
            autocomplete="off"
            autocapitalize="words"
            enterkeyhint="go"
          />
        </label>
        <button class="primary big">{locked ? 'Ask to come in' : 'Join the game'}</button>
      </form>
      {#if others.length > 0}
        <h3>Played here before? Tap yourself, and the MC will let you in.</h3>
        {@render choices(door, others)}
      {/if}
      {#if !locked}
        <button class="quiet" onclick={() => once(() => arrive(door, 'watcher'))}>
          Just watch, or show it on a TV
        </button>
      {/if}
    {/if}
  </main>
{:catch error}
  <Message title="That invitation did not work" text={messageOf(error)}>
    {#if error instanceof Refusal && error.code === 'no-invite'}
      <WayIn />
    {:else}
      <button class="primary big" onclick={() => location.reload()}>Try again</button>
    {/if}
  </Message>
{/await}

<style>
  h2 {
    outline: none;
  }
</style>
