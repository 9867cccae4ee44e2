<script lang="ts">
  import type { Snippet } from 'svelte';
  import { logFor, readerOf, type Audience } from '@cantina/shared/table/anonymous/outgoing.ts';
  import Choice from '../ui/Choice.svelte';
  import { attempt } from '../ui/notices.svelte.ts';
  import Toggle from '../ui/Toggle.svelte';
  import { newReplay } from './reel.ts';
  import type { Replay } from './replay.svelte.ts';
  import { saveWebPage } from './web-page.ts';
  import WhatGoesOut from './WhatGoesOut.svelte';

  interface Props {
    replay: Replay;
    audience: Required<Audience>;
    /** Is given the table as the reader would have it. */
    onpreview: (preview: Replay) => unknown;
    /** The links, where there is a server. */
    children: Snippet;
  }

  let { replay, audience = $bindable(), onpreview, children }: Props = $props();
  const { viewer } = $derived(replay);
  const reader = $derived(readerOf(audience));
  let saving = $state<string>();

  async function preview(): Promise<void> {
    const theirs = await newReplay(replay.timeline.projection.id, reader, replay.picture);
    theirs.append(logFor(replay.timeline, reader));
    theirs.seek(theirs.start, true);
    await onpreview(theirs);
  }

  async function save(): Promise<void> {
    saving = 'Saving…';
    await attempt(() =>
      saveWebPage(replay, reader, (done, all) => (saving = `Packing picture ${done} of ${all}…`)),
    );
    saving = undefined;
  }
</script>

<WhatGoesOut {replay} {reader} />
{#if !viewer.anonymous}
  <Toggle
    label="Send people’s names and open chat too"
    on={!audience.anonymous}
    onchange={(on) => (audience = { ...audience, anonymous: !on })}
  />
{/if}
{#if viewer.role === 'mc'}
  <Toggle
    label="Send the game’s secrets too"
    on={audience.revealed}
    onchange={(revealed) => (audience = { ...audience, revealed })}
  />
{/if}
<Choice
  label="Preview it"
  detail="See just what they will see"
  icon="watch"
  onclick={() => attempt(preview)}
/>
<Choice
  label={audience.revealed ? 'Save it with secrets' : 'Save as a web page'}
  detail="One file with the storybook, the film and the replay. It works offline"
  why={saving}
  icon="download"
  onclick={save}
/>
{@render children()}
