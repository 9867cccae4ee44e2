<script lang="ts" generics="Hero extends { readonly id: Id; readonly name: string }">
  import type { Snippet } from 'svelte';
  import { limits } from '@cantina/shared/engine/limits.ts';
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { useDraft } from '../table/drafts.svelte.ts';
  import Chips from '../ui/Chips.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import FireOrSave from './FireOrSave.svelte';

  interface Props {
    heroes: readonly Hero[];
    hero: Hero | undefined;
    onpick: (hero: Id) => void;
    /** What the Dark Side says if the MC writes nothing. */
    usual: string;
    written?: readonly { readonly name: string; readonly text: string }[];
    /** What the game's own `tempt` intent has besides the hero, the words and the whisper. */
    fields?: object;
    onclose: () => void;
    /** What giving in would do. */
    children: Snippet;
  }

  const { heroes, hero, onpick, usual, written = [], fields = {}, onclose, children }: Props = $props();
  const draft = useDraft('temptation', { text: '', whispered: false });
  const { text, whispered } = $derived(draft.value);
</script>

<Dialog title="Tempt to the Dark Side" icon="tempted" {onclose}>
  {#if hero}
    <Chips
      legend="Who?"
      options={heroes.map(({ id, name }) => ({ value: id, label: name }))}
      picked={[hero.id]}
      {onpick}
    />
    {@render children()}
    {#if written.length > 0}
      <Chips
        legend="From your packs"
        options={written.map((each) => ({ value: each.text, label: each.name }))}
        picked={[text]}
        onpick={(value, on) => (draft.value.text = on ? value : '')}
      />
    {/if}
    <label class="label">
      What the Dark Side says. Leave it, or write your own
      <textarea bind:value={draft.value.text} rows="3" maxlength={limits.line} placeholder={usual}></textarea>
    </label>
    <Toggle
      label="Whisper it"
      detail="Only that player sees it"
      on={whispered}
      onchange={(on) => (draft.value.whispered = on)}
    />
  {:else}
    <p>There is nobody to tempt until a hero joins.</p>
  {/if}
  {#snippet actions()}
    {#if hero}
      <FireOrSave
        label="Tempt {hero.name}"
        name="Tempt {hero.name}"
        intent={{ type: 'tempt', hero: hero.id, text: text.trim() || usual, whispered, ...fields }}
        {draft}
        {onclose}
      />
    {/if}
  {/snippet}
</Dialog>
