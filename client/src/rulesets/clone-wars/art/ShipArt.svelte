<script lang="ts">
  import Shapes from '../../../art/Shapes.svelte';
  import { ship, WRECK } from './ship';

  interface Props {
    conditions: readonly string[];
    lost?: boolean;
    width?: number;
  }

  const { conditions, lost = false, width = 120 }: Props = $props();
</script>

<svg {width} height={(width * 90) / 160} viewBox="0 0 160 90" aria-hidden="true">
  <Shapes drawing={lost ? WRECK : ship(conditions)} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
