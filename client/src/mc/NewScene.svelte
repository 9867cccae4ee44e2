<script lang="ts">
  import { limits } from '@cantina/shared/engine/limits.ts';
  import Backdrop, { backdrops } from '../art/Backdrop.svelte';
  import { useTable } from '../table/context.svelte.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import FireOrSave from './FireOrSave.svelte';
  import MoodPicker from '../looks/MoodPicker.svelte';
  import type { Mood } from '@cantina/shared/story/look.ts';
  import NewPicture from '../looks/NewPicture.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const context = useTable();
  const { theme } = context.screens;
  const { pictures } = $derived(context.view.table);
  const draft = useDraft('scene', {
    title: '',
    text: '',
    backdrop: theme?.backdrops[0] ?? 'space',
    crawl: false,
  });
  const scene = $derived(draft.value);
  // A draft of its own, because a draft keeps its shape from one release to the next.
  const air = useDraft<Mood>('scene-mood', {});
  const mood = $derived({
    ...air.value,
    picture: air.value.picture && air.value.picture in pictures ? air.value.picture : undefined,
  });
  const moody = $derived(Object.values(mood).some(Boolean));
  let choosing = $state(false);

  function place(backdrop: string, picture?: string): void {
    scene.backdrop = backdrop;
    air.value.picture = picture;
  }

  function discard(): void {
    draft.discard();
    air.discard();
  }

  const called = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);
  const title = $derived(scene.title.trim() || (mood.picture ? 'Somewhere new' : called(scene.backdrop)));
</script>

<Dialog title="Set a scene" icon="scene" wide {onclose}>
  <fieldset>
    <legend>Where?</legend>
    <div class="grid" style:--cell="5.5rem">
      {#each theme?.backdrops ?? backdrops as name (name)}
        <button
          class="tile"
          aria-pressed={scene.backdrop === name && !mood.picture}
          onclick={() => place(name)}
        >
          <span><Backdrop {name} /></span>{called(name)}
        </button>
      {/each}
      {#each Object.entries(pictures).filter(([hash], at, all) => at >= all.length - 8 || hash === mood.picture) as [picture, name] (picture)}
        <button
          class="tile"
          aria-pressed={mood.picture === picture}
          onclick={() => place(scene.backdrop, picture)}
        >
          <span><Backdrop name={scene.backdrop} mood={{ picture }} /></span><small class="clip">{name}</small>
        </button>
      {/each}
    </div>
  </fieldset>
  <NewPicture onpicture={(picture) => place(scene.backdrop, picture)} />
  <details bind:open={choosing}>
    <summary>
      Time of day, weather and tint{#if mood.time ?? mood.weather ?? mood.tint}: {[
          mood.time,
          mood.weather,
          mood.tint,
        ]
          .filter(Boolean)
          .join(', ')}{/if}
    </summary>
    {#if choosing}<div class="stack">
        <MoodPicker backdrop={scene.backdrop} {mood} onchange={(next) => (air.value = next)} />
      </div>{/if}
  </details>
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
      intent={{ type: 'set-scene', ...scene, title, ...(moody && { mood }) }}
      draft={{ discard }}
      {onclose}
    />{/snippet}
</Dialog>

<style>
  button {
    padding: 5px;
  }
  small {
    max-width: 100%;
    font-size: inherit;
  }
  span {
    width: 100%;
    height: 48px;
    overflow: hidden;
    border-radius: 7px;
  }
</style>
