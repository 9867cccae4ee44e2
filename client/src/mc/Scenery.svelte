<script lang="ts" module>
  import { inWords } from '@cantina/shared/engine/words.ts';
  import type { Mood } from '@cantina/shared/story/looks/look.ts';
  import type { Table } from '@cantina/shared/table/state.ts';

  const airWords = ({ time, weather, tint }: Mood): string =>
    [time, weather, tint].filter(Boolean).join(', ');

  /** Reads "Ice, night, snow". */
  export function sceneryWords({ pictures }: Table, backdrop: string, mood: Mood = {}): string {
    return [pictures[mood.picture ?? ''] ?? inWords(backdrop), airWords(mood)].filter(Boolean).join(', ');
  }
</script>

<script lang="ts">
  import Backdrop, { backdrops } from '../art/Backdrop.svelte';
  import MoodPicker from '../looks/MoodPicker.svelte';
  import NewPicture from '../looks/NewPicture.svelte';
  import { useTable } from '../table/context.svelte.ts';

  interface Props {
    backdrop: string;
    mood: Mood | undefined;
    onchange: (backdrop: string, mood: Mood | undefined) => void;
  }

  const { backdrop, mood = {}, onchange }: Props = $props();
  const context = useTable();
  const { theme } = context.screens;
  const pictures = $derived(Object.entries(context.view.table.pictures).reverse());
  const page = 8;
  let most = $state(page);
  let choosing = $state(false);

  function change(name: string, next: Mood): void {
    onchange(name, Object.values(next).some(Boolean) ? next : undefined);
  }

  const place = (name: string, picture?: string): void => change(name, { ...mood, picture });
</script>

<fieldset>
  <legend>Backdrop</legend>
  <div class="grid" style:--cell="5.5rem">
    {#each theme?.backdrops ?? backdrops as name (name)}
      <button class="tile" aria-pressed={backdrop === name && !mood.picture} onclick={() => place(name)}>
        <span><Backdrop {name} /></span>{inWords(name)}
      </button>
    {/each}
    {#each pictures.filter(([hash], at) => at < most || hash === mood.picture) as [picture, name] (picture)}
      <button class="tile" aria-pressed={mood.picture === picture} onclick={() => place(backdrop, picture)}>
        <span><Backdrop name={backdrop} mood={{ picture }} /></span><small class="clip">{name}</small>
      </button>
    {/each}
    {#if pictures.length > most}<button class="tile" onclick={() => (most += page)}>
        Earlier pictures
      </button>{/if}
  </div>
</fieldset>
<NewPicture onpicture={(picture) => place(backdrop, picture)} />
<details bind:open={choosing}>
  <summary>Time of day, weather and tint{airWords(mood) && `: ${airWords(mood)}`}</summary>
  {#if choosing}<div class="stack">
      <MoodPicker {backdrop} {mood} onchange={(next) => change(backdrop, next)} />
    </div>{/if}
</details>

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
