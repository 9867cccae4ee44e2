<script lang="ts">
  import { attempt } from '../ui/notices.svelte.ts';
  import { host } from './host.svelte.ts';
  import { dateAndTime } from '../ui/dates.ts';

  const backups = $derived(host.status?.backups);
  let making = $state(false);

  $effect(() => host.watch());

  async function make(): Promise<void> {
    making = true;
    await attempt(() => host.change('backups'));
    making = false;
  }
</script>

{#if backups}
  <section class="panel stack tight">
    <h2>Backups</h2>
    <p role="status">
      {backups.madeAt ? `The last one was made on ${dateAndTime(backups.madeAt)}.` : 'There is none yet.'}
      Cantina makes one when it starts and every hour, if you have played.
    </p>
    {#if backups.problem}<p class="panel bad" role="alert">The last try failed: {backups.problem}.</p>{/if}
    <small class="muted">They are in <b>{backups.folder}</b>. Copy one to another disk now and then.</small>
    <button disabled={making} onclick={make}>Back up now</button>
  </section>
{/if}

<style>
  b {
    overflow-wrap: anywhere;
  }
</style>
