<script lang="ts">
  import { untrack } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Mood } from '@cantina/shared/story/looks/look.ts';
  import type { OwnScene } from '@cantina/shared/table/adventures/state.ts';
  import SceneThumbnail from '../../art/SceneThumbnail.svelte';
  import CardPicker, { type Picked } from '../../book/CardPicker.svelte';
  import { bound, saving } from '../../forms/bound.ts';
  import * as ask from '../../forms/fields.ts';
  import Form from '../../forms/Form.svelte';
  import Scenery, { sceneryWords } from '../../mc/Scenery.svelte';
  import { spaceIn } from '../../stage/space.ts';
  import { useTable } from '../../table/context.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Cues from './Cues.svelte';
  import { backdropFor } from './scenes.ts';
  import { storytellerFields } from './steps.ts';
  import Ways from './Ways.svelte';

  interface Props {
    scene: OwnScene;
    scenes: readonly OwnScene[];
    onchange: (change: Partial<OwnScene>) => void;
  }

  const { scene, scenes, onchange }: Props = $props();
  const context = useTable();
  // A referee keeps order in a battle, and tells no scenes.
  const tells = context.screens.overview.hasStoryteller && !context.arena?.noHeroes;
  const usual = spaceIn(context.screens.theme);
  const fresh = untrack(() => scene.version === 0 && scene.title === '');
  // The title suggests the backdrop, until the MC picks one.
  let guessing = fresh;
  let open = $state<'scenery' | 'place'>();
  const at = $derived(saving(scene, onchange));

  function retitle(title: string): void {
    onchange({ title, ...(guessing && { backdrop: backdropFor(title) ?? usual }) });
  }

  function dress(backdrop: string, mood: Mood | undefined): void {
    guessing = false;
    onchange({ backdrop, mood });
  }

  function revisit({ name, backdrop = scene.backdrop, mood }: Picked): void {
    dress(backdrop, mood);
    onchange({ place: name, title: scene.title || name });
    open = undefined;
  }

  const passage = { long: true, most: limits.passage };
  const line = { most: limits.line };
  const notes = $derived(
    ask.group('fold', 'More notes, for you alone', [
      ask.list(
        { noun: 'Idea', add: 'Add something that they might say', most: 10 },
        bound([...scene.tries], at('tries').set),
        { say: '', then: '' },
        (row) => [ask.text('They say', row('say'), line), ask.text('What then happens', row('then'), line)],
      ),
      ask.text('How to get through without a fight', at('withoutFighting'), passage),
      ask.list(
        { noun: 'Villain', add: 'Add how a villain flees or falls', most: 10 },
        bound([...scene.villains], at('villains').set),
        { name: '', ends: '' },
        (row) => [
          ask.text('Who', row('name'), { most: 2 * limits.name }),
          ask.text('How it ends for them', row('ends'), line),
        ],
      ),
      ask.text('When to move on', at('moveOn'), passage),
      ask.lines(
        'Someone or something that stays behind afterwards',
        bound(scene.stays ?? [], at('stays').set),
      ),
      ask.menu(
        'Are the heroes in their ship?',
        bound(scene.aboard, (aboard) => onchange({ aboard })),
        [
          [undefined, 'Only in space, or on a bridge'],
          [true, 'Yes'],
          [false, 'No'],
        ],
      ),
    ]),
  );
</script>

<label class="label">
  Title
  <input
    bind:value={() => scene.title, retitle}
    maxlength={2 * limits.name}
    placeholder="The frozen lake"
    autocomplete="off"
    data-first={fresh ? '' : undefined}
    {@attach (box) => (fresh ? box.focus({ preventScroll: true }) : undefined)}
  />
</label>
<Choice
  label="Where?"
  detail={[scene.place, sceneryWords(context.view.table, scene.backdrop, scene.mood)]
    .filter(Boolean)
    .join(': ')}
  onclick={() => (open = 'scenery')}
>
  <SceneThumbnail {scene} />
</Choice>
<label class="label">
  Words to read out
  <textarea bind:value={() => scene.read, (read) => onchange({ read })} rows="3" maxlength={limits.passage}
  ></textarea>
</label>
<Cues cues={scene.cues} onchange={(cues) => onchange({ cues })} />
<label class="label">
  What is really going on. Only you see this
  <textarea
    bind:value={() => scene.secret, (secret) => onchange({ secret })}
    rows="2"
    maxlength={limits.passage}></textarea>
</label>
<Ways {scene} {scenes} {onchange} />
<Form fields={[tells && storytellerFields(scene, onchange), notes]} />

{#if open === 'scenery'}
  <Dialog title="Where?" icon="scene" wide onclose={() => (open = undefined)}>
    <div class="wrap tight">
      <button onclick={() => (open = 'place')}><Icon name="book" />A place from the book</button>
      {#if scene.place}<button onclick={() => onchange({ place: undefined })}>Not {scene.place}</button>{/if}
    </div>
    <Scenery backdrop={scene.backdrop} mood={scene.mood} onchange={dress} />
    {#snippet actions()}<button class="primary" onclick={() => (open = undefined)}>Done</button>{/snippet}
  </Dialog>
{:else if open === 'place'}
  <Dialog title="A place from the book" icon="book" wide onclose={() => (open = 'scenery')}>
    <CardPicker kinds={['place']} onpick={revisit} />
  </Dialog>
{/if}

<style>
  textarea {
    field-sizing: content;
    min-height: 5rem;
  }
</style>
