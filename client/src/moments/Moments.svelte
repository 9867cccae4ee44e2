<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Caught } from '@cantina/shared/protocol/messages.ts';
  import { useLive } from '../table/context.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import MomentWords from './MomentWords.svelte';

  /** This seat's moments of the session, newest first. With `just`, only the one that was just caught. */
  const { just, onclose }: { just?: Id | undefined; onclose: () => void } = $props();
  const live = useLive();
  let forgotten = $state<Id[]>([]);
</script>

<Dialog title={just ? 'Remember this!' : 'Your moments'} icon="remember" {onclose}>
  <Lazy load={() => live.api.get<Caught>('/moments')}>
    {#snippet children({ moments })}
      {const only = $derived(moments.filter(({ entry }) => entry === just))}
      {const kept = $derived(moments.filter(({ entry }) => !forgotten.includes(entry)).reverse())}
      {#each only.length > 0 ? only : kept as moment (moment.entry)}
        <MomentWords
          {moment}
          alone={only.length > 0}
          onsaved={() => only.length > 0 && onclose()}
          onforgotten={() => (only.length > 0 ? onclose() : forgotten.push(moment.entry))}
        />
      {:else}
        <p class="muted">
          Nothing yet this session. When something great happens, tap Remember, and it goes in the storybook.
        </p>
      {/each}
      {#if only.length > 0}<small class="muted">
          You can change it later, under Menu, Your moments.
        </small>{/if}
    {/snippet}
  </Lazy>
</Dialog>
