<script lang="ts">
  import { standstill } from '@cantina/shared/table/state.ts';
  import { wordsInView } from '@cantina/shared/table/storyteller/words.ts';
  import { useTable } from '../table/context.svelte.ts';
  import { hush, speak } from '../ui/speech.ts';
  import { statusOf } from '../table/status.ts';
  import { readsAloud } from './aloud.ts';

  const context = useTable();
  /** A speech comes as several entries, and each would cut off the last. */
  const gatherMs = 600;
  const { table, story } = $derived(context.view);
  const script = $derived(
    (story.scene?.reading ? [story.scene.title, story.scene.text] : wordsInView(context.source.feed)).join(
      '\n',
    ),
  );
  const on = $derived(readsAloud(context) && !standstill(table));
  let spoken = '';

  $effect(() => {
    if (!on) return hush();
    const fresh = script.startsWith(spoken) ? script.slice(spoken.length) : script;
    const timer = setTimeout(() => {
      spoken = script;
      // A little one's pictures say the words themselves, and then name each choice.
      if (fresh && !(context.seat?.little && statusOf(context).yours))
        speak(fresh.split('\n').filter(Boolean));
    }, gatherMs);
    return () => clearTimeout(timer);
  });
  $effect(() => hush);
</script>
