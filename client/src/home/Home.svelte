<script lang="ts">
  import type { ServerInfo } from '@cantina/shared/protocol/messages.ts';
  import Backdrop from '../art/Backdrop.svelte';
  import Logo from '../art/Logo.svelte';
  import { lobby } from '../connection/api.ts';
  import FileButton from '../ui/FileButton.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import NewTable from './NewTable.svelte';
  import OpenFile from './OpenFile.svelte';
  import PlayNow from './PlayNow.svelte';
  import TableList from './TableList.svelte';
  import WayIn from './WayIn.svelte';

  let server = $state.raw<ServerInfo>({ mayCreate: true, isHost: false });
  let file = $state.raw<File>();

  void attempt(async () => (server = await lobby.get<ServerInfo>('/server')));
</script>

<svelte:head><title>Cantina</title></svelte:head>

<header>
  <div class="art"><Backdrop name="desert" /></div>
  <div class="stack centred tight title">
    <div class="row">
      <Logo size={52} />
      <h1>Cantina</h1>
    </div>
    <p>One table for your whole family, however far, far away.</p>
  </div>
</header>

<main class="page stack">
  <TableList isHost={server.isHost} />
  {#if server.mayCreate}<PlayNow />{/if}
  <section class="panel stack">
    <h2>Join a game</h2>
    <WayIn />
  </section>
  <section class="panel stack">
    <h2>Run a game</h2>
    {#if server.mayCreate}
      <NewTable />
    {:else}
      <p class="muted">
        Only the host can start tables here. If that is you, open the host link that Cantina printed when it
        started.
      </p>
    {/if}
  </section>
  {#if server.isHost}
    <Lazy load={() => import('../hosting/Backups.svelte')}>
      {#snippet children({ default: Backups })}<Backups />{/snippet}
    </Lazy>
  {/if}
  <FileButton label="Open a saved game" onfile={(picked) => (file = picked)} />
</main>
<footer class="page muted">
  <small>
    An unofficial, non-commercial fan tool, not made or endorsed by Lucasfilm or Disney. The games are by
    Wightbred (Clone Wars for Kids), an unsigned fan (The Child), Andy with Mik (5150 Star Wars), Paul Tobia
    (Savage Star Wars) and zakarntson (Abstract Combat). Icons are from game-icons.net (CC BY 3.0) and Lucide.
  </small>
</footer>

{#if file}<OpenFile {file} mayImport={server.mayCreate} onclose={() => (file = undefined)} />{/if}

<style>
  header {
    position: relative;
    padding: clamp(70px, 20vh, 190px) 16px 0;
  }
  .art {
    position: absolute;
    inset: 0;
  }
  .art::after {
    position: absolute;
    inset: 0;
    background: linear-gradient(transparent 20%, var(--page) 88%);
    content: '';
  }
  .title {
    position: relative;
    text-shadow: 0 2px 10px #000;
  }
  h1 {
    font-size: 2.8rem;
  }
  footer {
    padding-top: 0;
    text-align: center;
  }
</style>
