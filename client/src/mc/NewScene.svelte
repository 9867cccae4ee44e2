<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import Backdrop, { backdrops } from '../art/Backdrop.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import FireOrSave from './FireOrSave.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { theme } = useTable().screens;
  const draft = useDraft('scene', {
    title: '',
    text: '',
    backdrop: theme?.backdrops[0] ?? 'space',
    crawl: false,
  });
  const scene = $derived(draft.value);
  const called = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
  const title = $derived(scene.title.trim() || called(scene.backdrop));
</script>

<Dialog title="Set a scene" icon="scene" wide {onclose}>
  <fieldset>
    <legend>Where?</legend>
    <div class="grid" style:--cell="5.5rem">
      {#each theme?.backdrops ?? backdrops as name (name)}
        <button class="tile" aria-pressed={scene.backdrop === name} onclick={() => (scene.backdrop = name)}>
          <span><Backdrop {name} /></span>{called(name)}
        </button>
      {/each}
    </div>
  </fieldset>
  <label class="label">
    Title<input bind:value={scene.title} maxlength={2 * limits.name} placeholder={title} />
  </label>
  <label class="label">
    Words to read out. Rolls wait until you are done<textarea
      bind:value={scene.text}
      rows="3"
      maxlength={limits.passage}></textarea>
  </label>
  <Toggle label="Show it as an opening crawl" on={scene.crawl} onchange={(on) => (scene.crawl = on)} />
  {#snippet actions()}<FireOrSave
      label="Show it now"
      name={title}
      intent={{ type: 'set-scene', ...scene, title }}
      {draft}
      {onclose}
    />{/snippet}
</Dialog>

<style>
  button {
    padding: 5px;
  }
  span {
    width: 100%;
    height: 48px;
    overflow: hidden;
    border-radius: 7px;
  }
</style>
