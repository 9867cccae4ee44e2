<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { heldSeats, letGo } from '../connection/keyring.ts';
  import { routes } from '../routes.ts';
  import DownloadLog from '../table/feed/DownloadLog.svelte';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import TextForm from '../ui/TextForm.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { Desk } from './desk.ts';

  const { rollSettings, onclose }: { rollSettings: Desk['rollSettings']; onclose: () => void } = $props();
  const [context, live] = [useTable(), useLive()];
  const { name, settings, call } = $derived(context.view.table);
  const set = (change: object): Promise<boolean> => context.send({ type: 'settings', ...change });
  let deleting = $state(false);

  async function remove(): Promise<void> {
    await live.api.fetch('DELETE', '');
    heldSeats(live.held.table).forEach(letGo);
    location.replace(routes.home);
  }
</script>

<Dialog title="Table settings" icon="settings" {onclose}>
  {#if rollSettings.includes('askFirst')}
    <Toggle
      label="Ask first"
      detail="A tapped move waits for you to allow it, change it or say that it just works"
      on={settings.askFirst}
      onchange={(askFirst) => set({ askFirst })}
    />
  {/if}
  {#if rollSettings.includes('realDice')}
    <Toggle
      label="Real dice"
      detail="Players may roll their own and tap in the faces"
      on={settings.realDice}
      onchange={(realDice) => set({ realDice })}
    />
  {/if}
  <Toggle
    label="Whispers between players"
    detail={context.isMc ? 'You can read them all' : 'A grown-up with the host link can read them'}
    on={settings.whispers}
    onchange={(whispers) => set({ whispers })}
  />
  <Toggle
    label="Sketching together"
    detail="Everyone may point, draw and drag faces on what you show"
    on={settings.sketching}
    onchange={(sketching) => set({ sketching })}
  />
  <Toggle
    label="Cheers"
    detail="Waiting players can send up a star or a heart"
    on={settings.cheers ?? true}
    onchange={(cheers) => set({ cheers })}
  />
  <TextForm
    label="The table’s name"
    action="Rename"
    value={name}
    most={2 * limits.name}
    onsubmit={(name) => context.send({ type: 'rename-table', name })}
  />
  {#if context.isMc}
    <TextForm
      label="A link to your family’s call, for everyone’s Menu"
      action="Save"
      value={call ?? ''}
      most={limits.passage}
      onsubmit={(link) => context.send({ type: 'set-call', link })}
    />
    {#if call}<button onclick={() => context.send({ type: 'set-call', link: '' })}>
        Remove the call’s link
      </button>{/if}
  {/if}
  <button class="danger" onclick={() => (deleting = true)}>Delete this table</button>
</Dialog>

{#if deleting}
  <Confirm
    title="Delete “{name}” for good?"
    yes="Delete for good"
    onyes={() => attempt(remove)}
    onclose={() => (deleting = false)}
  >
    <p>
      Its heroes, story, pictures and replay links go, for everyone. This cannot be undone, so you may want a
      copy first. The host’s older backups keep it until they are replaced.
    </p>
    <DownloadLog api={live.api} {name} whole={context.isMc} />
  </Confirm>
{/if}
