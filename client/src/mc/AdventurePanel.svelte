<script lang="ts">
  import type { Intent } from '@cantina/shared/engine/entry.ts';
  import {
    crawlIntent,
    sceneIntent,
    type Adventure,
    type AdventureScene,
  } from '@cantina/shared/table/adventure.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { catchFocus, settle } from '../ui/arrival.ts';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Credits from './Credits.svelte';
  import { bookmark } from './cues.svelte.ts';
  import { useDesk } from './desk.ts';
  import MoveOn from './MoveOn.svelte';
  import SceneNotes from './SceneNotes.svelte';

  const [context, desk] = [useTable(), useDesk()];
  const { scene } = $derived(context.view.story);
  const adventures = $derived(desk.adventures(context.view));
  const { adventure, at, notes } = $derived(bookmark(context, desk));
  const next = $derived(adventure?.scenes[at + 1]);
  let moving = $state.raw<{ scene: Intent; afresh: boolean }>();

  function begin(picked: Adventure): void {
    const [first] = picked.scenes;
    moving = {
      scene: picked.crawl || !first ? crawlIntent(picked) : sceneIntent(picked, first),
      afresh: true,
    };
  }

  function turnTo(of: Adventure, part: AdventureScene): void {
    moving = { scene: sceneIntent(of, part), afresh: of !== adventure };
  }
</script>

{#snippet shelf()}
  {#each adventures as each (each.id)}
    <div class="stack">
      <Choice
        label={each.title}
        detail="{each.pitch} About {each.minutes} minutes."
        icon="scene"
        onclick={() => begin(each)}
      />
      {#if scene}
        <details class="jump">
          <summary>Jump to one of its scenes</summary>
          <div class="wrap tight">
            {#each each.scenes as part (part.id)}<button onclick={() => turnTo(each, part)}>
                {part.title}
              </button>{/each}
          </div>
        </details>
      {/if}
    </div>
  {/each}
{/snippet}

{#if scene?.reading}
  {#key scene.id}
    <div class="panel urgent stack" {@attach settle}>
      <h2 tabindex="-1" {@attach catchFocus}>Read this aloud</h2>
      <p class="prose read">{scene.text}</p>
      {#if adventure && next && at < 0}
        <button class="primary big" onclick={() => context.send(sceneIntent(adventure, next))}>
          On to the first scene<Icon name="next" />
        </button>
      {:else}
        <button class="primary big" onclick={() => context.send({ type: 'finish-reading' })}>
          Done reading. Let them play
        </button>
      {/if}
    </div>
  {/key}
{/if}

{#if adventure && (notes || !scene?.reading)}
  <section class="panel stack">
    <div>
      <h2>{notes?.title ?? adventure.title}</h2>
      {#if notes}<small class="muted">
          {adventure.title}, scene {at + 1} of {adventure.scenes.length}. Only you see this.
        </small>{/if}
    </div>
    {#if notes}{#key scene?.id}<SceneNotes {notes} />{/key}{/if}
    {#if next}
      <Choice label="Next scene: {next.title}" icon="next" onclick={() => turnTo(adventure, next)} />
    {:else}
      <Credits />
    {/if}
  </section>
{/if}

{#if adventure && next}
  <details>
    <summary>Other scenes and adventures</summary>
    <div class="stack tight">{@render shelf()}</div>
  </details>
{:else if !scene?.reading}
  <section class="panel stack tight">
    <h2>Pick an adventure</h2>
    <p class="muted">
      Each gives you the words to say and the buttons to tap. Or make it up as you go, with the tools above.
    </p>
    {@render shelf()}
  </section>
{/if}

{#if moving}<MoveOn {...moving} onclose={() => (moving = undefined)} />{/if}

<style>
  .read {
    font-size: 1.1rem;
    line-height: 1.45;
  }
  .jump {
    margin-top: -12px;
  }
</style>
