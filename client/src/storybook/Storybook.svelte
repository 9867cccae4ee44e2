<script lang="ts">
  import { untrack } from 'svelte';
  import { Refusal } from '@cantina/shared/engine/refusal.ts';
  import { fileNameFor } from '@cantina/shared/protocol/log-file.ts';
  import type { Storybook } from '@cantina/shared/storybook/chapter.ts';
  import { storybookMarkdown } from '@cantina/shared/storybook/markdown.ts';
  import type { Press } from '@cantina/shared/storybook/press.ts';
  import { loadAllParts } from '../art/catalogue.ts';
  import { providePictures } from '../art/pictures.ts';
  import { ownAddress } from '../connection/api.ts';
  import { oneOfMany } from '../replay/packed-pictures.ts';
  import type { Story } from '../replay/story.ts';
  import { fetchedPictures, urlOf } from '../art/picture-urls.ts';
  import { printOnly, saveFile } from '../ui/files.ts';
  import Icon from '../ui/Icon.svelte';
  import { attempt, messageOf } from '../ui/notices.svelte.ts';
  import Pages from './Pages.svelte';

  interface Props {
    story: Story;
    /** It is a saved page already, with no server to make another. */
    offline?: boolean | undefined;
    /** Changes when the MC has edited it. */
    edition: number;
  }

  const { story, offline, edition }: Props = $props();
  let wanted = $state<number | 'latest' | 'all'>('latest');
  let book = $state.raw<Storybook>();
  let problem = $state<string>();
  let pages = $state<HTMLElement>();
  const shown = $derived(wanted === 'latest' ? book?.chapters[0]?.session : wanted);
  providePictures(fetchedPictures((hash) => story.picture(hash)));

  async function picture(count: number, hash: string, as?: 'standing'): Promise<string | undefined> {
    try {
      return await urlOf(await oneOfMany(count, await story.picture(hash)), as);
    } catch (error) {
      // One that has been deleted is left out.
      if (error instanceof Refusal && error.code === 'not-found') return undefined;
      throw error;
    }
  }

  async function turnTo(next: typeof wanted): Promise<void> {
    wanted = next;
    try {
      const [loaded] = await Promise.all([story.load(next === 'all' ? undefined : next), loadAllParts()]);
      if (wanted === next) [book, problem] = [loaded, undefined];
    } catch (error) {
      problem = messageOf(error);
    }
  }

  $effect(() => void [edition, untrack(() => turnTo(wanted))]);

  function named({ title, sessions }: Storybook, ending: string): string {
    return fileNameFor(sessions > 1 && shown !== 'all' ? `${title} ${shown}` : title, `storybook.${ending}`);
  }

  /** A file is made to be sent, so it names nobody. */
  function outgoing(): Promise<Storybook> {
    return story.load(shown === 'all' ? undefined : (shown ?? 'latest'), true);
  }

  async function saveText(): Promise<void> {
    const whole = await outgoing();
    saveFile(named(whole, 'md'), 'text/markdown', [storybookMarkdown(whole)]);
  }

  async function save(): Promise<void> {
    const whole = await outgoing();
    const { size } = new Set(JSON.stringify(whole).match(/[0-9a-f]{64}/g));
    const { press }: { press: Press } = await import(/* @vite-ignore */ `${ownAddress()}press.js`);
    saveFile(named(whole, 'html'), 'text/html', [await press(whole, (...asked) => picture(size, ...asked))]);
  }
</script>

{#key shown}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="reading" tabindex="0" role="group" aria-label="The storybook">
    {#if problem}
      <div class="panel stack bad" role="alert">
        <p>{problem}</p>
        <button onclick={() => turnTo(wanted)}>Try again</button>
      </div>
    {/if}
    {#if book}<div bind:this={pages}><Pages {book} /></div>{:else if !problem}<p class="muted" role="status">
        Writing the storybook…
      </p>{/if}
  </div>
{/key}
{#if book}
  <div class="wrap tight tools">
    {#if book.sessions > 1}
      <select aria-label="Chapter" bind:value={() => shown, (next) => void turnTo(next ?? 'all')}>
        <option value="all">Whole book</option>
        {#each { length: book.sessions }, at (at)}<option value={at + 1}>Chapter {at + 1}</option>{/each}
      </select>
    {/if}
    <button onclick={() => pages && printOnly(pages)}><Icon name="print" />Print</button>
    {#if !offline}<button class="primary" onclick={() => attempt(save)}>
        <Icon name="download" />Save
      </button>{/if}
    <button onclick={() => attempt(saveText)}> Text </button>
  </div>
{/if}

<style>
  .reading {
    position: relative;
    flex: 1;
    overflow-y: auto;
    border: solid var(--line);
    border-width: 1px 0;
    outline-offset: -3px;
  }
  p[role='status'] {
    padding: 16px;
    text-align: center;
  }
  .tools {
    justify-content: center;
    padding: 6px;
  }
  .tools :global(button) {
    padding-inline: 10px;
  }
  @media (max-width: 25rem) {
    select ~ button > :global(svg) {
      display: none;
    }
  }
  select {
    width: auto;
    padding-inline: 6px;
  }
</style>
