<script lang="ts">
  import type { FeedItem } from '@cantina/shared/engine/line.ts';
  import { listed } from '@cantina/shared/engine/words.ts';
  import { linesUpTo, reachesBack, type Finale as Ended } from '@cantina/shared/story/stage/finale.ts';
  import { medalsFor } from '@cantina/shared/story/stage/medals.ts';
  import { actorIn } from '@cantina/shared/story/stage/still.ts';
  import { mcOf, seatName } from '@cantina/shared/table/state.ts';
  import Finale from '../../stage/Finale.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { useTable } from '../context.svelte.ts';
  import { useShow } from './show.svelte.ts';

  const { finale }: { finale: Ended } = $props();
  const [context, show] = [useTable(), useShow()];
  const { table } = $derived(context.view);
  const party = $derived(
    context.cast.flatMap(({ id, seat }) => {
      const actor = actorIn(show.still, id);
      return actor ? { ...actor, seat } : [];
    }),
  );

  /** A screen holds only the end of the log, and medals count the whole adventure. */
  async function wholeAdventure(): Promise<readonly FeedItem[]> {
    let items = context.source.feed;
    for (let more = true; more && !reachesBack(finale, items);) {
      const page = await context.source.before(items[0]?.id ?? '');
      [items, more] = [[...page.items, ...items], page.more];
    }
    return items;
  }
</script>

<Lazy load={wholeAdventure}>
  {#snippet children(items)}
    {const lines = $derived(linesUpTo(finale, items))}
    {const medals = $derived(
      medalsFor(
        party.map(({ id }) => id),
        lines,
      ),
    )}
    {const scenes = $derived([
      ...new Set(lines.flatMap(({ chapter }) => (chapter?.kind === 'scene' ? chapter.title : []))),
    ])}
    {const mc = $derived(mcOf(table))}
    <Finale
      title={finale.title}
      heroes={party
        .flatMap(({ name, look }, index) => (medals[index] ? { name, look, medal: medals[index] } : []))
        .sort((a, b) => Number(context.owns(b.medal.hero)) - Number(context.owns(a.medal.hero)))}
      credits={[
        ...party.map(({ name, seat }) => [`${name} was played by`, seatName(table, seat)] as const),
        ...(mc
          ? [['The story was told by', mc.bot ? 'Cantina' : mc.name === 'MC' ? 'The MC' : mc.name] as const]
          : []),
        ...(scenes.length > 0 ? [['With scenes from', listed(scenes.slice(-8))] as const] : []),
      ]}
    />
  {/snippet}
</Lazy>
