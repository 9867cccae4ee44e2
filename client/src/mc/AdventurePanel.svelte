<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import type { Move } from '@cantina/shared/story/scenes/moving-on.ts';
  import { savedForLater, sceneIntent, waysOn, type Adventure } from '@cantina/shared/table/adventure.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { catchFocus, settle } from '../ui/arrival.ts';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Credits from './Credits.svelte';
  import { bookmark } from './cues.svelte.ts';
  import { useDesk } from './desk.ts';
  import Fork from './Fork.svelte';
  import MoveOn from './MoveOn.svelte';
  import SceneNotes from './SceneNotes.svelte';
  import { turnTo } from './turning.ts';

  const [context, desk] = [useTable(), useDesk()];
  const { scene } = $derived(context.view.story);
  const adventures = $derived(desk.adventures(context.view));
  const { adventure, at, notes } = $derived(bookmark(context, desk));
  const { adventures: own } = $derived(context.view.table);
  const loose = $derived(adventure?.id === savedForLater);
  const first = $derived(scene?.source?.scene === 'crawl' ? adventure?.scenes[0] : undefined);
  const ways = $derived(adventure && notes && !loose ? waysOn(adventure, notes) : []);
  const next = $derived(first ?? ways[0]?.scene);
  // A year's worth of the MC's own would bury the rest.
  const listed = $derived([
    ...adventures
      .filter(({ id }) => own[id])
      .reverse()
      .filter(({ id }, place) => place < 4 || id === adventure?.id),
    ...adventures.filter(({ id }) => !own[id]),
  ]);
  let moving = $state.raw<Move>();
  let editing = $state.raw<{ id: Id; at: Id | undefined }>();

  function play(id: Id, part?: Id): void {
    editing = undefined;
    moving = turnTo(desk, context.view, id, part);
  }
</script>

{#snippet parts({ id, scenes }: Adventure)}
  <div class="wrap tight">
    {#each scenes as part (part.id)}<button onclick={() => play(id, part.id)}>{part.title}</button>{/each}
  </div>
{/snippet}

{#snippet shelf()}
  {#each listed as each (each.id)}
    <div class="stack">
      {#if each.id === savedForLater}
        <h3>{each.title}</h3>
        {@render parts(each)}
      {:else}
        <Choice
          label={each.title}
          detail="{each.pitch} About {each.minutes} minutes."
          icon="scene"
          badge={own[each.id] && 'Yours'}
          onclick={() => play(each.id)}
        />
        {#if scene}
          <details class="jump">
            <summary>Jump to one of its scenes</summary>
            {@render parts(each)}
          </details>
        {/if}{/if}
    </div>
  {/each}
  {#if listed.length < adventures.length}<p class="muted">Your earlier adventures are under Campaign.</p>{/if}
{/snippet}

{#if scene?.reading}
  {#key scene.id}
    <div class="panel urgent stack" {@attach settle}>
      <h2 tabindex="-1" {@attach catchFocus}>Read this aloud</h2>
      <p class="prose read">{scene.text}</p>
      {#if adventure && first}
        <button class="primary big" onclick={() => context.send(sceneIntent(adventure, first))}>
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

<!-- A vote outlasts an edit that takes its choice away, and a script may call one anywhere. -->
{#if context.view.story.vote && ways.length < 2}
  <section class="panel">
    <Fork question={context.view.story.vote.question} ways={[]} onpick={() => undefined} />
  </section>
{/if}

{#if adventure && (notes || !scene?.reading)}
  <section class="panel stack">
    <div class="row">
      <div class="grow">
        <h2>{notes?.title ?? adventure.title}</h2>
        {#if notes}<small class="muted">
            {adventure.title}, scene {at + 1} of {adventure.scenes.length}. Only you see this.
          </small>{/if}
      </div>
      {#if own[adventure.id]}
        <IconButton
          icon="edit"
          label="Change this scene"
          class=""
          onclick={() => (editing = { id: adventure.id, at: notes?.id })}
        />
      {/if}
    </div>
    {#if notes}{#key scene?.id}<SceneNotes {notes} />{/key}{/if}
    {#if ways.length > 1}
      <Fork question={notes?.question} {ways} onpick={({ id }) => play(adventure.id, id)} />
    {:else if next}
      <Choice label="Next scene: {next.title}" icon="next" onclick={() => play(adventure.id, next.id)} />
    {:else if !loose}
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

{#if editing}
  {const opened = $derived(editing)}
  <Lazy load={() => import('../campaign/editor/AdventureEditor.svelte')}>
    {#snippet children({ default: AdventureEditor })}
      <AdventureEditor {...opened} onplay={play} onclose={() => (editing = undefined)} />
    {/snippet}
  </Lazy>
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
