<script lang="ts">
  import { contentsOf, nameOf, wordsFor } from '@cantina/shared/packs/check.ts';
  import { storedPackText } from '@cantina/shared/packs/write-stored.ts';
  import { isAlike } from '@cantina/shared/table/pack-versions.ts';
  import type { Pack } from '@cantina/shared/table/packs.ts';
  import Icon from '../ui/Icon.svelte';
  import { downloadPack } from './download.ts';
  import { have, namesOf, someOf } from './holder-words.ts';
  import type { Shelf } from './shelf.svelte.ts';

  interface Props {
    shelf: Shelf;
    pack: Pack;
    onedit: () => void;
    onremove: () => void;
  }

  const { shelf, pack, onedit, onremove }: Props = $props();
  const outdated = $derived(shelf.outdatedBy(pack));
  /** Two packs may each have a threat or a look of one name, but only one of them is used. */
  const rivals = $derived(
    shelf.packs.flatMap((other) => {
      const things = Object.entries(pack.content).flatMap(([kind, items]) =>
        items
          .filter((item) =>
            other.content[kind]?.some(
              (each) => each.id === item.id && nameOf(each) === nameOf(item) && !isAlike(each, item),
            ),
          )
          .map((item) => `${wordsFor(shelf.rules, kind)[0]} “${nameOf(item)}”`),
      );
      return things.length > 0 ? `“${other.name}” has a different ${someOf(things)}.` : [];
    }),
  );
</script>

<section class="panel stack tight" aria-label={pack.name}>
  <p class="grow">
    <b>{pack.name}</b>{pack.by && `, by ${pack.by}`}
    <small class="muted">{contentsOf(shelf.rules, pack)}. {pack.about}</small>
    {#each rivals as rival, index (index)}<small class="muted">{rival}</small>{/each}
  </p>
  {#if outdated.length > 0}
    <div class="panel row">
      <p class="grow">
        {namesOf(outdated)}
        {have(outdated)} another version of {someOf([...new Set(outdated.flatMap(({ things }) => things))])}.
      </p>
      <button class="primary" aria-label="Update from {pack.name}" onclick={() => shelf.offerStored(pack)}>
        Update
      </button>
    </div>
  {/if}
  <div class="wrap tight">
    <button aria-label="Edit {pack.name}" onclick={onedit}><Icon name="edit" size={18} />Edit</button>
    <button
      aria-label="Download {pack.name}"
      onclick={() => downloadPack(pack.name, storedPackText(shelf.rules, pack))}
    >
      <Icon name="download" size={18} />Download
    </button>
    <button class="quiet" aria-label="Remove {pack.name}" onclick={onremove}>Remove</button>
  </div>
</section>

<style>
  small {
    display: block;
  }
</style>
