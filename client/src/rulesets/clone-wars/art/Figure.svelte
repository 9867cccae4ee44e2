<script lang="ts">
  import Shapes from '../../../art/Shapes.svelte';
  import { figure, type FigureKind, type Nature } from './figures';

  interface Props {
    kind: FigureKind;
    nature?: Nature | undefined;
    flying?: boolean | undefined;
    size?: number;
  }

  const { kind, nature, flying = false, size = 24 }: Props = $props();
</script>

<svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
  <Shapes drawing={figure(kind, nature, flying)} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
