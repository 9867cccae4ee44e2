<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../../table/context.svelte.ts';
  import LookButton from '../../looks/LookButton.svelte';
  import { dressingOf } from '../../looks/dressing.ts';

  interface Props {
    who: string;
    name: string;
    /** What they are, such as "Wookiee scout". */
    kind: string;
    /** The numbers looked up most. `usual` is what one would be, when something has changed it. */
    figures: readonly { label: string; value: string | number; usual?: string | number | undefined }[];
    /** Attacks, skills and the like. An empty list is left out. */
    lists: readonly { title: string; rows: readonly { name: string; value: string }[] }[];
    /** Goes under the name: badges, a track of wounds. */
    children?: Snippet;
  }

  const { who, name, kind, figures, lists, children }: Props = $props();
  const context = useTable();
  const { Portrait } = context.screens;
</script>

<div class="stack">
  <div class="row">
    <LookButton dressing={dressingOf(context, context.things[who])}>
      <Portrait character={who} size={64} />
    </LookButton>
    <div class="grow">
      <h2>{name}</h2>
      <p class="muted">{kind}</p>
    </div>
  </div>
  {@render children?.()}
  <dl class="grid" style:--cell="5.2rem">
    {#each figures as { label, value, usual } (label)}
      {const changed = $derived(usual !== undefined && usual !== value)}
      <div class="figure">
        <dt class="label">{label}</dt>
        <dd>
          <span class={['display', { toned: changed }]}>{value}</span>
          {#if changed}<small class="muted">was {usual}</small>{/if}
        </dd>
      </div>
    {/each}
  </dl>
  {#each lists.filter(({ rows }) => rows.length > 0) as { title, rows } (title)}
    <div>
      <h3>{title}</h3>
      <ul>
        {#each rows as row, index (index)}
          <li class="wrap"><b>{row.name}</b><span class="muted">{row.value}</span></li>
        {/each}
      </ul>
    </div>
  {/each}
</div>

<style>
  .figure {
    padding: 6px 2px;
    border-radius: 10px;
    background: var(--raised);
    text-align: center;
  }
  .display {
    font-size: 1.25rem;
  }
  li {
    justify-content: space-between;
    gap: 0 12px;
    padding: 4px 0;
    border-bottom: 1px solid var(--line);
  }
</style>
