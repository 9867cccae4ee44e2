<script lang="ts">
  import type { Id } from '@cantina/shared/engine/records.ts';
  import { seatName } from '@cantina/shared/table/state.ts';
  import Badge from '../../ui/Badge.svelte';
  import { useTable } from '../context.svelte.ts';

  const { onpick }: { onpick?: (character: Id) => void } = $props();
  const context = useTable();
  const { Portrait, Badges } = context.screens;
  const { table } = $derived(context.view);
</script>

{#if context.cast.length > 0}
  <ul class={['grid', { tv: context.onTv }]} aria-label="The heroes">
    {#each [...context.own, ...context.cast.filter(({ id }) => !context.owns(id))] as { id, name, kind, seat: owner } (id)}
      {const seat = $derived(table.seats[owner])}
      <li>
        <svelte:element
          this={onpick ? 'button' : 'div'}
          class={['button hero', { lit: table.spotlight === id }]}
          role={onpick ? undefined : 'group'}
          onclick={onpick && (() => onpick(id))}
        >
          <Portrait character={id} size={onpick ? 48 : 40} />
          <span class="grow">
            {name}
            <small class="muted">{context.onTv ? '' : kind} · {seatName(table, owner)}</small>
            <span class="wrap badges">
              {#if table.spotlight === id && !context.onTv}<Badge icon="spotlight" tone="mixed">
                  Their go
                </Badge>{/if}
              {#if seat?.signal === 'hand'}<Badge icon="hand" tone="mixed">Hand up</Badge>{/if}
              {#if table.sittingOut.includes(id)}
                <Badge icon="moon">Sitting out</Badge>
              {:else if seat?.steppedOut}
                <Badge icon="cup">Back in five</Badge>
              {:else if context.live && !seat?.bot && !context.live.online.includes(owner)}
                <Badge icon="offline">Offline</Badge>
              {/if}
              <Badges character={id} />
            </span>
          </span>
        </svelte:element>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .hero {
    align-items: start;
    gap: 10px;
    width: 100%;
    height: 100%;
    padding: 8px;
    background: var(--panel);
    text-align: left;
  }
  .lit {
    border-color: var(--accent);
    box-shadow: 0 0 14px #ffb54755;
  }
  small {
    display: block;
    margin: 2px 0;
    font-weight: 400;
  }
  /* A TV gives its height to the stage: the badges run under the portrait too. */
  .tv {
    grid-template-columns: repeat(auto-fit, minmax(min(10rem, 100%), 1fr));
  }
  .tv .hero {
    display: flow-root;
    padding: 5px 6px;
  }
  .tv .hero > :global(:first-child) {
    float: left;
    margin-right: 6px;
  }
  .tv small {
    display: inline;
  }
  .tv .badges {
    display: block;
  }
  .tv .badges > :global(*) {
    margin: 2px 3px 0 0;
  }
  .tv .badges > :global(small) {
    display: inline-block;
  }
  .badges {
    gap: 4px;
  }
</style>
