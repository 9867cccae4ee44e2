<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { notices } from './notices.svelte.ts';

  interface Props {
    label: string;
    detail?: string | undefined;
    icon?: string | undefined;
    /** Why it cannot be picked. It is shown in place of the detail. */
    why?: string | undefined;
    badge?: string | undefined;
    pressed?: boolean | undefined;
    tone?: string | undefined;
    onclick: () => unknown;
    /** In place of an icon. */
    children?: Snippet;
  }

  const { label, detail, icon, why, badge, pressed, tone, onclick, children }: Props = $props();
</script>

<button
  type="button"
  class={['choice grow', tone]}
  aria-pressed={pressed}
  aria-disabled={why ? true : undefined}
  onclick={() => (why ? notices.show(why) : onclick())}
>
  {#if icon}<Icon name={icon} size={32} />{/if}
  {@render children?.()}
  <span class="grow">
    {label}
    {#if badge}<span class="badge good">{badge}</span>{/if}
    {#if why ?? detail}<small class="muted">{why ?? detail}</small>{/if}
  </span>
  {#if pressed}<Icon name="allow" />{/if}
</button>

<style>
  button {
    justify-content: flex-start;
    gap: 10px;
    min-height: 52px;
    padding: 6px 10px;
    text-align: left;
  }
  :global(.stack) > button {
    flex: none;
  }
  button:not([aria-disabled]) > :global(svg) {
    color: var(--tone, var(--accent));
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>
