<script lang="ts">
  import type { Block } from '@cantina/shared/rulesets/saga/schemas.ts';
  import { isLook, looks, type Side } from '@cantina/shared/rulesets/saga/terms.ts';
  import Icon from '../../ui/Icon.svelte';

  const {
    block,
    side,
    size,
    out = false,
  }: { block: Block; side: Side; size: number; out?: boolean } = $props();
  // Heroes are cool colours and foes warm ones. Within that, a name always gets the same shade.
  const shade = $derived(
    [...block.name].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 997, 0),
  );
  const hue = $derived(side === 'heroes' ? 140 + (shade % 130) : 335 + (shade % 55));
</script>

<span class={{ out }} style:--hue={hue} style:--size="{size}px">
  <Icon name={looks[isLook(block.look) ? block.look : 'scout']} size={Math.round(size * 0.7)} />
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, hsl(var(--hue) 55% 36%), hsl(var(--hue) 60% 14%));
    box-shadow: inset 0 0 0 2px hsl(var(--hue) 70% 62%);
    color: hsl(var(--hue) 90% 90%);
  }
  .out {
    filter: grayscale(1);
    opacity: 0.6;
  }
</style>
