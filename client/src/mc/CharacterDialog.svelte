<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import Answers from '../table/Answers.svelte';
  import { usePlace } from '../table/place.svelte.ts';
  import Sum from '../table/Sum.svelte';
  import Chips from '../ui/Chips.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';

  /** `children` is the game's own form for correcting values. */
  const { character, onclose, children }: { character: Id; onclose: () => void; children: Snippet } =
    $props();
  const place = usePlace();
  const { Moves, Sheet } = place.kit;
  const pages = ['Act for them', 'Correct', 'Sheet'];
  let page = $state(pages[0]);
  const prompt = $derived(place.waiting.find((each) => each.character === character));
  const go = $derived(prompt && place.rollBehind(prompt));
</script>

<Dialog title={place.nameOf(character)} icon="hero" {onclose}>
  <Chips
    legend="Everyone sees what you do here"
    options={pages.map((value) => ({ value, label: value }))}
    picked={[page]}
    onpick={(value) => (page = value)}
  />
  {#if page === 'Correct'}
    {@render children()}
  {:else if page === 'Sheet'}
    <Sheet {character} />
  {:else}
    {#if go?.line.dice}<Sum dice={go.line.dice} tone={go.line.tone} />{/if}
    {#if prompt}
      <h3>{prompt.status}</h3>
      {#key prompt.prompt}<Answers
          offers={place.kit.answers(place.view, place.viewer, prompt.prompt)}
          spoken={false}
        />{/key}
    {/if}
    {#if !prompt || place.kit.canMove(place.view, character)}<Moves {character} />{/if}
    <Toggle
      label="Sitting out"
      detail="For a hero whose player is away"
      on={place.view.table.sittingOut.includes(character)}
      onchange={(out) => place.send({ type: 'sit-out', character, out })}
    />
  {/if}
</Dialog>
