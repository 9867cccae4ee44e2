<script lang="ts">
  import { untrack } from 'svelte';
  import { openerOf } from '@cantina/shared/film/opener.ts';
  import { useLive, useTable } from '../table/context.svelte.ts';
  import { useOpening } from '../table/feed/opening.svelte.ts';
  import Opener from './Opener.svelte';
  import { retellingFor } from './retelling.ts';

  const { session }: { session: number } = $props();
  const [context, opening] = [useTable(), useOpening()];
  const { name, session: present } = context.view.table;
  const film = untrack(() =>
    retellingFor(useLive().api, session).then(({ lines }) => openerOf(name, session, lines, present.note)),
  );

  function onend(watched: boolean): void {
    // The MC's preview does not count.
    if (watched && present.open) opening.watched = session;
    opening.playing = undefined;
  }
</script>

<!-- If it cannot be fetched, the game goes on without it. -->
{#await film then film}{#if film.length > 0}<Opener {film} {onend} />{/if}{:catch}{/await}
