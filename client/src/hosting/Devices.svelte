<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Device } from '@cantina/shared/protocol/messages.ts';
  import { useLive } from '../table/context.svelte.ts';
  import { attempt } from '../ui/notices.svelte.ts';
  import { dateAndTime } from '../ui/dates.ts';

  const { seat }: { seat: Id } = $props();
  const { api } = useLive();
  const path = $derived(`/seats/${seat}/devices`);
  let devices = $state.raw<Device[]>();

  const load = async (): Promise<unknown> => (devices = await api.get<Device[]>(path));
  const signOut = (id: Id): Promise<unknown> =>
    attempt(() => api.fetch('DELETE', `${path}/${id}`).finally(load));

  void attempt(load);
</script>

{#if devices}
  {#each devices as { id, name, seen, current } (id)}
    <div class="panel row" role="group" aria-label={name}>
      <p class="grow">
        <b>{name}</b><br />
        <small class="muted">{current ? 'This device' : seen ? dateAndTime(seen) : ''}</small>
      </p>
      {#if !current}<button class="danger" onclick={() => signOut(id)}>Sign out</button>{/if}
    </div>
  {:else}
    <p class="muted">No device is signed in. They can ask for their seat back with the invitation.</p>
  {/each}
{/if}

<style>
  button {
    flex: none;
  }
</style>
