<script lang="ts">
  import type { Chapter, Storybook } from '@cantina/shared/storybook/chapter.ts';
  import { days } from '@cantina/shared/storybook/days.ts';
  import Icon from '../ui/Icon.svelte';
  import Cover from './Cover.svelte';
  import Gallery from './Gallery.svelte';
  import PanelPage from './PanelPage.svelte';

  /** The whole storybook. It draws from its props alone, so it also renders where there is no page. */
  const { book }: { book: Storybook } = $props();
  const counted = $derived(book.chapters.filter(({ numbers }) => numbers.length > 0));

  /** The panels that have a row to themselves: the big ones, and any that would be left with a gap beside it. */
  function wideIn({ panels, highPoint }: Pick<Chapter, 'panels' | 'highPoint'>): boolean[] {
    const wide = panels.map(
      ({ id, kind }) => id === highPoint || ['crawl', 'scene', 'finale'].includes(kind),
    );
    let at = 0;
    while (at < wide.length) {
      wide[at] ||= wide[at + 1] ?? true;
      at += wide[at] ? 1 : 2;
    }
    return wide;
  }
</script>

<article>
  <Cover {book} />
  {#each book.chapters as { session, title, dates, panels, highPoint, heroes, met, found, temptations, ending } (session)}
    {const wide = $derived(wideIn({ panels, highPoint }))}
    <div class="chapter">
      <div class="opener">
        <p>Chapter {session} · {days(dates.from, dates.to)}</p>
        <h2>{title}</h2>
      </div>
      <div class="panels">
        {#each panels as panel, at (panel.id)}<PanelPage
            {panel}
            space={book.space}
            wide={wide[at] === true}
            highPoint={panel.id === highPoint}
          />{/each}
      </div>
      {#if ending && panels.at(-1)?.kind !== 'finale' && !panels.at(-1)?.prose.includes(ending)}<p
          class="ending"
        >
          {ending}
        </p>{/if}
      <Gallery title="The medals" all={heroes}>
        {#snippet about({ medal })}
          <p class="medal"><Icon name={medal.icon} size={18} />{medal.title}</p>
          <p>{medal.deed}</p>
        {/snippet}
      </Gallery>
      <Gallery title="Who we met" all={met} />
      <Gallery title="What we found" all={found} />
      {#if temptations.length > 0}
        <section>
          <h3>Temptations</h3>
          {#each temptations as { offer, answer }, at (at)}<p class="offer">
              <i>“{offer}”</i> <b>{answer}</b>
            </p>{/each}
        </section>
      {/if}
    </div>
  {/each}
  {#if counted.length > 0}
    <div class="chapter">
      <div class="opener"><h2>In numbers</h2></div>
      {#each counted as { session, title, numbers } (session)}
        <section class="whole">
          {#if book.chapters.length > 1}<h3>Chapter {session}: {title}</h3>{/if}
          <ul class="numbers">
            {#each numbers as { label, count } (label)}<li><b>{count}</b>{label}</li>{/each}
          </ul>
        </section>
      {/each}
    </div>
  {/if}
  <p class="end">Played at Cantina</p>
</article>

<style>
  article {
    --ink: #241d33;
    --faint: #5b5370;
    --red: #a52a1c;
    --rule: #d9ccb0;
    max-width: 52rem;
    margin: 0 auto;
    padding: clamp(10px, 4vw, 40px);
    background: #fbf5e6;
    color: var(--ink);
    container: book / inline-size;
    font: 1.0625rem/1.45 var(--body);
    overflow-wrap: break-word;
  }
  .chapter {
    margin-top: 2.6em;
    break-before: page;
  }
  .opener {
    margin-bottom: 1.2em;
    break-after: avoid;
    color: var(--faint);
    text-align: center;
  }
  h2 {
    color: var(--ink);
    font-size: 2em;
    text-wrap: balance;
  }
  .panels {
    display: grid;
    gap: 1.6em 1.4em;
  }
  @container book (min-width: 34rem) {
    .panels {
      grid-template-columns: 1fr 1fr;
    }
  }
  .ending {
    margin-top: 1.4em;
    font-size: 1.2em;
    font-weight: 700;
    text-align: center;
  }
  .chapter :global(section) {
    margin-top: 1.8em;
    break-inside: avoid;
  }
  .chapter :global(section > h3) {
    margin-bottom: 0.6em;
    padding-bottom: 0.2em;
    border-bottom: 1px solid var(--rule);
    break-after: avoid;
    color: var(--red);
    font: 1.25em/1.2 var(--display);
  }
  .medal {
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: var(--red);
    font-weight: 700;
  }
  .offer {
    margin-bottom: 0.6em;
  }
  .numbers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 1em;
    line-height: 1.2;
    text-align: center;
  }
  .numbers b {
    display: block;
    color: var(--red);
    font: 2em var(--display);
  }
  .end {
    margin-top: 3em;
    break-before: avoid;
    color: var(--faint);
    text-align: center;
  }
  @media print {
    article {
      max-width: none;
      padding: 0;
      background: none;
      font-size: 10.5pt;
    }
    .chapter {
      margin-top: 0;
    }
  }
</style>
