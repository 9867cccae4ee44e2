<script lang="ts">
  import type { Snippet } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import { routes } from '../../routes.ts';
  import Volume from '../../sound/Volume.svelte';
  import { readsAloud } from '../../storyteller/aloud.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { prefer, preferences } from '../../ui/preferences.svelte.ts';
  import TextForm from '../../ui/TextForm.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import DownloadLog from '../feed/DownloadLog.svelte';
  import { useLive, useTable } from '../context.svelte.ts';

  const { onclose, children: more }: { onclose: () => void; children: Snippet } = $props();
  const context = useTable();
  const live = useLive();
  const { Creator } = context.screens;
  const { table } = live.held;
  let page = $state<'hero' | 'device' | 'pictures' | 'moments'>();
  let call = $state<string | null>();

  live.api.get<{ link: string | null }>('/call').then(
    ({ link }) => (call = link),
    () => undefined,
  );
</script>

{#if page === 'hero'}
  <Dialog title="Another hero" icon="hero" wide {onclose}><Creator ondone={onclose} /></Dialog>
{:else if page === 'pictures'}
  <Lazy load={() => import('../../drawing/Shelf.svelte')}>
    {#snippet children({ default: Shelf })}<Shelf {onclose} />{/snippet}
  </Lazy>
{:else if page === 'moments'}
  <Lazy load={() => import('../../moments/Moments.svelte')}>
    {#snippet children({ default: Moments })}<Moments {onclose} />{/snippet}
  </Lazy>
{:else if page === 'device'}
  <Lazy load={() => import('../../hosting/OwnDevices.svelte')}>
    {#snippet children({ default: OwnDevices })}<OwnDevices {onclose} />{/snippet}
  </Lazy>
{:else}
  <Dialog title="Menu" {onclose}>
    <div class="grid" style:--cell="14rem">
      {@render more()}
      {#if !context.isMc}
        <Choice
          label="Draw, and see pictures"
          detail="Draw something for the story"
          icon="brush"
          onclick={() => (page = 'pictures')}
        />
      {/if}
      {#if context.viewer.role !== 'watcher'}
        <Choice
          label="Your moments"
          detail="Add words to what you wanted to remember"
          icon="remember"
          onclick={() => (page = 'moments')}
        />
      {/if}
      <Choice
        label={context.seat?.steppedOut ? 'I am back' : 'Back in five'}
        detail={context.told ? 'The story goes on without you' : 'Tells the table, and changes nothing'}
        icon="cup"
        onclick={() => context.send({ type: 'step-out', out: !context.seat?.steppedOut }).then(onclose)}
      />
      {#if context.viewer.role !== 'watcher' && !context.arena?.noHeroes}
        <Choice
          label={context.isMc ? 'Play a hero too' : 'Add another hero'}
          detail={context.isMc ? 'Be the MC and join in' : 'For two people on one screen'}
          icon="hero"
          onclick={() => (page = 'hero')}
        />
      {/if}
      <Choice
        label="Watch the film"
        detail="A session’s best bits, in three minutes"
        icon="film"
        onclick={() => location.assign(routes.film(table))}
      />
      <Choice
        label="Watch the replay"
        detail="The game goes on meanwhile"
        icon="play"
        onclick={() => location.assign(routes.replay(table))}
      />
      <Choice
        label="The story so far"
        detail="A storybook to read or print"
        icon="recap"
        onclick={() => location.assign(routes.recap(table))}
      />
      <DownloadLog api={live.api} name={context.view.table.name} whole={context.isMc} />
      <Choice
        label="Move to another device"
        detail="Or sign one out"
        icon="phone"
        onclick={() => (page = 'device')}
      />
    </div>
    {#if call}<a class="button" href={call} target="_blank" rel="noreferrer">
        <Icon name="call" />Join the family’s call
      </a>{/if}
    <h3>On this device</h3>
    <Volume />
    {#if 'vibrate' in navigator}<Toggle
        label="Vibration"
        on={preferences.vibration}
        onchange={(vibration) => prefer({ vibration })}
      />{/if}
    {#if context.told && context.viewer.role === 'player'}
      <Toggle
        label="Read the story aloud"
        on={readsAloud(context)}
        onchange={(storyAloud) => prefer({ storyAloud })}
      />
    {/if}
    <Toggle label="Tap-to-hear buttons" on={preferences.hear} onchange={(hear) => prefer({ hear })} />
    <TextForm
      label="Your name"
      action="Rename"
      value={context.seat?.name ?? ''}
      most={limits.name}
      onsubmit={(name) => context.send({ type: 'rename-seat', name })}
    />
    <a class="button quiet" href={routes.home}><Icon name="home" />Home</a>
  </Dialog>
{/if}
