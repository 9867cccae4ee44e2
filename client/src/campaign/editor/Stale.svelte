<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { OwnScene } from '@cantina/shared/table/adventures/state.ts';
  import type { Editing } from './editing.svelte.ts';

  const { editing, scene, onsettled }: { editing: Editing; scene: OwnScene; onsettled: (scene: Id) => void } =
    $props();
  const theirs = $derived(editing.savedAs(scene.id));
  const insist = (over: boolean): void => onsettled(editing.insist(scene.id, over));
</script>

<div class="panel stack tight mixed" role="alert">
  <b>This scene was {theirs ? 'changed' : 'deleted'} in another tab or on another device.</b>
  <p>Your words are still below, and are not saved yet.</p>
  {#if theirs}<p class="prose muted">
      The other version: <b>{theirs.title}.</b>
      {theirs.read}
      {theirs.secret}
    </p>{/if}
  <div class="wrap tight">
    <button class="primary" onclick={() => insist(false)}>{theirs ? 'Keep both' : 'Keep mine'}</button>
    {#if theirs}<button onclick={() => insist(true)}>Keep only mine</button>{/if}
    <button onclick={() => editing.forget(scene.id)}>Drop mine</button>
  </div>
</div>
